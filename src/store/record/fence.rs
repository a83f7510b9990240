//! A game that was copied from a chat or a page, still in its Markdown code fence.

/// The text without its fence, or `None` if it has none. Rows are emptied and not removed, so that
/// an error gives the row that its reader sees.
pub fn unfenced(text: &str) -> Option<String> {
    let mut from_fence = text.lines().skip_while(|row| !is_fence(row));
    from_fence.next()?;
    let first_row = from_fence.find(|row| !row.trim().is_empty());
    let is_json = first_row.is_some_and(|row| row.trim_start().starts_with('{'));
    // Words around the fence are chat. A row with a digit may be a list's size, or more of its lines.
    let may_be_notation = |row: &str| !is_json && row.contains(|c: char| c.is_ascii_digit());

    let mut kept = String::new();
    let mut is_inside = false;
    for row in text.lines() {
        if is_fence(row) {
            is_inside = !is_inside;
        } else if is_inside || may_be_notation(row) {
            kept.push_str(row);
        }
        kept.push('\n');
    }
    Some(kept)
}

/// Three or more backticks or tildes, and perhaps the name of a language.
fn is_fence(row: &str) -> bool {
    let row = row.trim();
    let language = row.trim_start_matches(['`', '~']).trim_start();
    (row.starts_with("```") || row.starts_with("~~~")) && language.chars().all(char::is_alphabetic)
}
