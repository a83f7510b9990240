//! The lobby's QR code, read back from a picture of the screen.

use ratatui::style::{Color, Modifier};

use super::*;
use crate::net::SharedAddress;
use crate::store::Theme;

const CELL: (usize, usize) = (6, 12);

/// What a scanner reads on a terminal whose own background has this brightness.
fn scanned(screen: &Buffer, background: u8) -> Vec<String> {
    let brightness = |colour, own: u8| match colour {
        Color::Reset => own,
        Color::Rgb(_, green, _) => green,
        Color::Black | Color::Indexed(16 | 234) => 0,
        Color::White | Color::Indexed(231) => 255,
        _ => 128,
    };
    let (columns, rows) = (usize::from(screen.area.width), usize::from(screen.area.height));
    let pixel = |x: usize, y: usize| {
        let (cell, is_upper) =
            (&screen.content[y / CELL.1 * columns + x / CELL.0], y % CELL.1 < CELL.1 / 2);
        let is_inked = cell.symbol() == if is_upper { "▀" } else { "▄" }
            || cell.modifier.contains(Modifier::REVERSED);
        if is_inked { brightness(cell.fg, !background) } else { brightness(cell.bg, background) }
    };
    let mut picture =
        rqrr::PreparedImage::prepare_from_greyscale(columns * CELL.0, rows * CELL.1, pixel);
    picture.detect_grids().iter().map(|grid| grid.decode().unwrap().1).collect()
}

/// A private table's lobby, and its address.
fn lobby(code: &str, depth: impl Into<Capabilities>, theme: Theme) -> (TestApp, String) {
    let host = TestApp::with(None, depth, |_, settings| settings.theme = theme);
    super::network::hosted(host, &format!("↑\n{code}\n"))
}

#[test]
fn the_code_is_the_link_in_every_theme_on_light_and_dark_terminals() {
    for depth in [ColourDepth::True, ColourDepth::Indexed, ColourDepth::Sixteen, ColourDepth::None]
    {
        for theme in [Theme::Paper, Theme::Night] {
            let (mut host, address) = lobby("momo", depth, theme);
            let link = format!("http://{address}/#momo");
            let screen = host.shows(&link).picture(80, 24);
            // With no colour, a light terminal shows a negative.
            for &background in if depth == ColourDepth::None { &[0][..] } else { &[0, 255] } {
                assert_eq!(scanned(&screen, background), [link.as_str()], "{depth:?} {theme:?}");
            }
        }
    }
}

#[test]
fn a_private_tables_link_is_never_broken_over_rows() {
    for code in ["momo", "correcthorsebattery"] {
        let (mut host, address) = lobby(code, ColourDepth::True, Theme::Paper);
        assert!(text_of(&host.picture(100, 34)).contains(&format!("http://{address}/#{code}")));
        for columns in 60..100 {
            let text = text_of(&host.picture(columns, 24));
            assert!(
                text.contains(&format!("http://{address}"))
                    && text.contains("/#") == text.contains(&format!("/#{code}")),
                "{text}"
            );
        }
    }
}

#[test]
fn a_long_code_takes_more_room_and_one_too_long_to_draw_is_left_to_be_typed() {
    for (code, in_picture) in [
        ("m".repeat(20), format!("/#{}", "m".repeat(20))),
        ("m".repeat(32), format!("/#{}", "m".repeat(32))),
        ("म".repeat(10), format!("/#{}", "%E0%A4%AE".repeat(10))),
        ("म".repeat(30), String::new()),
    ] {
        let (mut host, address) = lobby(&code, ColourDepth::True, Theme::Night);
        let screen = host.shows("Asha").picture(80, 24);
        assert_eq!(scanned(&screen, 0), [format!("http://{address}{in_picture}")]);
    }
}

#[test]
fn the_code_needs_nothing_of_the_font_on_the_linux_console_or_in_ascii() {
    let console = Capabilities { depth: ColourDepth::Sixteen, charset: Charset::FewSymbols };
    for (capabilities, theme) in [(console, Theme::Paper), (ColourDepth::True.into(), Theme::Ascii)]
    {
        let (mut host, address) = lobby("momo", capabilities, theme);
        let link = format!("http://{address}/#momo");
        // A console of 1024 by 768 pixels.
        let screen = host.shows(&link).picture(128, 48);
        assert!(text_of(&screen).is_ascii());
        assert_eq!(scanned(&screen, 0), [link]);
    }
}

#[test]
fn tab_steps_through_the_addresses_and_their_codes() {
    const MACHINE: [(&str, &str); 3] =
        [("10.0.0.7:4747", "Wi-Fi"), ("[fd00::2]:4747", "Wi-Fi"), ("100.64.0.9:4747", "Tailscale")];
    let (mut host, _) = lobby("momo", ColourDepth::True, Theme::Paper);
    assert!(!host.text().contains("Tab"));
    host.app.context.addresses = |_| {
        let shared = MACHINE.map(|(address, adapter)| SharedAddress {
            address: address.parse().unwrap(),
            adapter: Some(adapter.to_owned()),
            leads_outside: true,
        });
        shared.to_vec()
    };
    for (index, (address, adapter)) in MACHINE.into_iter().enumerate().cycle().take(4) {
        host.shows(&format!("{} of 3: {adapter}", index + 1)).shows("Tab address").shows(address);
        assert_eq!(scanned(&host.picture(80, 24), 0), [format!("http://{address}/#momo")]);
        host.press("\t");
    }
}
