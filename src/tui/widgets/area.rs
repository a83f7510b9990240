//! Dividing up rectangles of cells.

use ratatui::layout::Rect;

/// Row `offset` of an area, or nothing if it has no such row.
pub fn row(area: Rect, offset: u16) -> Rect {
    Rect { y: area.y.saturating_add(offset), height: 1, ..area }.intersection(area)
}

/// What is left of an area below its first `rows` rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// What is left of an area to the right of its first `columns` columns.
pub fn after(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
