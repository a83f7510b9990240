//! The layout that lines and boxes share in their bitboards.

/// The most boxes along one side of a page.
pub const MAX_SIDE: u8 = 7;
/// Bits from one row to the next: the largest page has eight dots a row.
pub const STRIDE: u8 = 8;
