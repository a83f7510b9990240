//! A QR code for the web page to paint.

use qrcode::{EcLevel, QrCode};

/// A longer text would make a code too fine to scan from a phone.
pub const MAX_BYTES: usize = 256;

/// A row of text for each row of modules, with `#` for dark, and no border.
pub fn rows(text: &[u8]) -> Option<String> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    Some(code.render().quiet_zone(false).dark_color('#').light_color('.').build())
}
