//! Respelling a finished picture for a terminal, or a theme, that wants only ASCII.

use ratatui::buffer::Buffer;

use super::capabilities::Charset;

/// People's own text stays as typed, unless the terminal could not read it.
pub fn respell(buffer: &mut Buffer, charset: Charset) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(symbol) = stand_in(cell.symbol()) {
            cell.set_symbol(symbol);
        } else if charset == Charset::Ascii {
            cell.set_symbol("?");
        }
    }
}

fn stand_in(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "●" => "o",
        "◆" => "@",
        "◇" => "O",
        "─" | "·" | "╌" => "-",
        "│" => "|",
        "━" | "■" => "=",
        "┃" | "█" => "#",
        "▓" => "%",
        "▀" => "\"",
        "▼" => "V",
        "▽" => "v",
        "✓" => "+",
        "▁" | "▂" => ".",
        "▃" | "▄" | "▅" => "-",
        "▆" | "▇" => "=",
        "░" => ":",
        "▒" => "x",
        "∙" | "•" => ".",
        "╍" | "╏" | "★" => "*",
        "×" => "x",
        "…" => "~",
        "▶" | "▸" | "→" => ">",
        "◂" | "←" => "<",
        "↑" => "^",
        "↓" => "v",
        // Corners and junctions.
        _ if ("─"..="╿").contains(&symbol) => "+",
        _ => return None,
    })
}
