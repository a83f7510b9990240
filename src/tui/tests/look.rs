//! Solid strokes, pixel by pixel, and motion.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use ratatui::style::Color;

use super::*;
use crate::coach::{ChainKind, Structure};
use crate::engine::Line;
use crate::present::Hands;
use crate::table::Ink;
use crate::table::fixtures::{played, record};
use crate::tui::board::layout::GameLayout;
use crate::tui::board::motion::Motion;
use crate::tui::widgets::palette::Palette;

const WINDOWS: [(u16, u16); 4] = [(72, 20), (80, 24), (120, 40), (200, 55)];

fn solid(game: Record, motion: bool) -> TestApp {
    TestApp::with(Some(game), ColourDepth::True, |_, settings| {
        (settings.strokes, settings.motion) = (Strokes::Solid, motion);
    })
}

fn palette() -> Palette {
    Palette::new(&Settings::default(), ColourDepth::True.into())
}

fn pixel(picture: &Buffer, at: Position) -> Option<Color> {
    let cell = &picture[(at.x, at.y / 2)];
    Some(if at.y % 2 == 1 && cell.symbol() == "▄" { cell.fg } else { cell.bg })
}

fn is_all(picture: &Buffer, pixels: Rect, colours: &[Option<Color>]) -> bool {
    pixels.positions().all(|at| colours.contains(&pixel(picture, at)))
}

#[test]
fn a_full_page_is_strokes_and_washes_with_no_paper_between() {
    let game = played("5x3", "Asha,Bikash", usize::MAX, 1);
    for (columns, rows) in WINDOWS {
        let picture = solid(game.clone(), false).picture(columns, rows);
        assert!(picture.content.iter().all(|cell| cell.bg != Color::Reset));
        let board = GameLayout::new(game.game().grid(), picture.area).board;
        let whole = board.junction_pixels((0, 0)).union(board.junction_pixels((5, 3)));
        assert!(whole.positions().all(|at| pixel(&picture, at) != palette().paper().bg));
        for (square, seat) in game.game().claims() {
            let wash = palette().wash(game.player(seat).ink);
            let allowed = [wash.bg, wash.fg, palette().pen().fg];
            assert!(is_all(&picture, board.square_pixels(square), &allowed), "{columns}×{rows}");
        }
    }
}

#[test]
fn a_chain_is_one_corridor_with_one_number_and_leaves_its_walls_alone() {
    let row = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2";
    let game = record("3x2", "Asha,Bikash", row);
    let chain = Structure::of(game.game().position()).chains[0];
    for (columns, rows) in WINDOWS {
        let mut screen = solid(game.clone(), false);
        let (before, after) =
            (screen.picture(columns, rows), screen.press("o").picture(columns, rows));
        let board = GameLayout::new(game.game().grid(), after.area).board;
        let tint = palette().chain(ChainKind::Long).bg;
        for line in chain.lines.iter() {
            assert!(board.line_pixels(line).positions().any(|at| pixel(&after, at) == tint));
        }
        for wall in game.game().lines() {
            assert!(
                board
                    .line_pixels(wall)
                    .positions()
                    .all(|at| pixel(&after, at) == pixel(&before, at))
            );
        }
        if board.scale < 8 {
            let numbered =
                chain.squares.iter().filter(|&square| after[board.middle(square)].symbol() == "3");
            assert_eq!(numbered.count(), 1);
        }
    }
}

#[test]
fn motion_holds_no_key_up_and_any_key_or_the_setting_stills_it() {
    let line: Line = "a1-b1".parse().unwrap();
    for has_motion in [true, false] {
        let mut screen = solid(record("2x2", "Asha,Bikash", ""), has_motion);
        screen.press(":a1b1\n").shows("Bikash to draw");
        assert_eq!(screen.app.deadline().is_some(), has_motion);
        screen.press("o");
        assert_eq!(screen.app.deadline(), None);
        let picture = screen.picture(80, 24);
        let board = GameLayout::new("2x2".parse().unwrap(), picture.area).board;
        assert!(is_all(
            &picture,
            board.line_pixels(line),
            &[palette().ink(Ink::Blue).fg, palette().pen().fg, palette().ink(Ink::Red).fg]
        ));
    }
}

#[test]
fn even_a_win_comes_to_rest_within_two_seconds() {
    let (last, began) =
        (*played("2x2", "A,B", 12, 1).game().moves().last().unwrap(), Instant::now());
    let mut motion = Motion::of_line(last, began);
    motion.add_win(vec![Ink::Blue], true, began);
    let mut frames = 0;
    while let Some(due) = motion.deadline() {
        assert!(due - began < Duration::from_secs(2));
        motion.advance(due);
        frames += 1;
    }
    assert!(frames > 30);
}

#[test]
fn every_lessons_words_are_whole_in_the_smallest_window() {
    for (lesson, steps) in crate::coach::LESSONS.iter().map(|lesson| lesson.steps.len()).enumerate()
    {
        for task in (0..steps).map(|step| crate::coach::Task::Lesson { lesson, step }) {
            let mut screen = TestApp::menu();
            let practice = Destination::practice(task.clone(), &screen.app.context).unwrap();
            let Destination::Practice(_, exercise, _) = &practice else { unreachable!() };
            let detail = Catalogue::english().stage(&task, exercise, Hands::OnKeys).detail;
            screen.app = App::new(screen.app.context, ColourDepth::True.into(), practice);
            let mut pictures = (60..=80).map(|columns| text_of(&screen.picture(columns, 20)));
            let text = pictures.find(|text| !text.contains("too small")).unwrap();
            let panel: String = text.lines().filter_map(|row| row.rsplit('│').nth(1)).collect();
            assert!(panel.replace(' ', "").contains(&detail.replace(' ', "")), "{text}");
        }
    }
}
