//! Changing the text of a TOML file only where its values change, so that comments stay.

use toml::{Table, Value};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, TableLike, TomlError};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// `before` is what was understood of `text`. Any key that it lacks is left as it is.
pub fn edited(text: &str, before: &Table, after: &Table) -> Result<String, TomlError> {
    let mut document: DocumentMut = text.parse()?;
    edit_table(document.as_table_mut(), before, after)?;
    Ok(with_comments_of(text, document.to_string()))
}

/// Adds to the end of `new` any comment of `old` that went with a removed value.
pub fn with_comments_of(old: &str, mut new: String) -> String {
    let mut lost = comments(old);
    for kept in comments(&new) {
        if let Some(place) = lost.iter().position(|comment| *comment == kept) {
            lost.remove(place);
        }
    }
    for comment in lost {
        if !new.ends_with('\n') {
            new.push('\n');
        }
        new.push_str(comment);
        new.push('\n');
    }
    new
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| &text[token.span().start()..token.span().end()]).collect()
}

fn edit_table(table: &mut dyn TableLike, before: &Table, after: &Table) -> Result<(), TomlError> {
    for key in before.keys().filter(|&key| !after.contains_key(key)) {
        table.remove(key);
    }
    for (key, new) in after {
        match (before.get(key), table.get_mut(key)) {
            (Some(old), _) if old == new => {}
            (Some(old), Some(item)) => edit_item(item, old, new)?,
            _ => {
                table.insert(key, item_of(new)?);
            }
        }
    }
    Ok(())
}

fn edit_item(item: &mut Item, before: &Value, after: &Value) -> Result<(), TomlError> {
    if let (Value::Table(before), Value::Table(after)) = (before, after)
        && let Some(table) = item.as_table_like_mut()
    {
        return edit_table(table, before, after);
    }
    match (item, before, after) {
        (Item::ArrayOfTables(tables), Value::Array(before), Value::Array(after)) => {
            edit_tables(tables, before, after)?;
        }
        (Item::Value(toml_edit::Value::Array(list)), Value::Array(before), Value::Array(after)) => {
            edit_list(list, before, after)?;
        }
        (Item::Value(value), _, _) => {
            let spacing_and_comment = value.decor().clone();
            *value = value_of(after)?;
            *value.decor_mut() = spacing_and_comment;
        }
        (item, _, _) => *item = item_of(after)?,
    }
    Ok(())
}

/// Tables such as seats are matched by their place.
fn edit_tables(
    tables: &mut ArrayOfTables,
    before: &[Value],
    after: &[Value],
) -> Result<(), TomlError> {
    while tables.len() > after.len() {
        tables.remove(tables.len() - 1);
    }
    for (place, new) in after.iter().filter_map(Value::as_table).enumerate() {
        match (tables.get_mut(place), before.get(place).and_then(Value::as_table)) {
            (Some(table), Some(old)) => edit_table(table, old, new)?,
            _ => tables.push(table_of(new)?),
        }
    }
    Ok(())
}

/// A list's items are matched by their value, since they move when an earlier one is removed.
fn edit_list(list: &mut Array, before: &[Value], after: &[Value]) -> Result<(), TomlError> {
    // A set is read in its own order, so the list's text says which item is which where it can.
    let mut written: Vec<(Value, toml_edit::Value)> = Vec::new();
    for (item, understood) in list.iter().zip(before) {
        written.push((item.as_str().map_or_else(|| understood.clone(), Value::from), item.clone()));
    }
    list.clear();
    for new in after {
        match written.iter().position(|(old, _)| old == new) {
            Some(place) => list.push_formatted(written.remove(place).1),
            None => list.push(value_of(new)?),
        }
    }
    Ok(())
}

fn item_of(value: &Value) -> Result<Item, TomlError> {
    Ok(match value {
        Value::Table(table) => Item::Table(table_of(table)?),
        Value::Array(items) if items.first().is_some_and(Value::is_table) => {
            let tables = items.iter().filter_map(Value::as_table).map(table_of);
            Item::ArrayOfTables(tables.collect::<Result<_, _>>()?)
        }
        _ => Item::Value(value_of(value)?),
    })
}

fn table_of(values: &Table) -> Result<toml_edit::Table, TomlError> {
    let mut table = toml_edit::Table::new();
    // One that holds only other tables needs no heading of its own.
    table.set_implicit(true);
    edit_table(&mut table, &Table::new(), values)?;
    Ok(table)
}

fn value_of(value: &Value) -> Result<toml_edit::Value, TomlError> {
    value.to_string().parse()
}
