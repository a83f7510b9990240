//! Saving an analysis that others change too.

use std::path::PathBuf;

use super::*;
use crate::coach::Variations;

const HEADER: &str = "dots record 3\nsize: 2x2\nplayer: blue person A\nplayer: red person B\n\n";

struct Board {
    variations: Variations,
    file: AnalysisFile,
}

impl Board {
    fn open(path: &Path) -> Board {
        let parsed = read_record(path).unwrap();
        let variations = Variations::new(&parsed.record, parsed.variations);
        Board { file: AnalysisFile::new(Some(path.to_owned()), &variations), variations }
    }

    /// Draws these lines from the empty page.
    fn draw(&mut self, lines: &str) -> &mut Board {
        self.variations.show(0);
        for line in lines.split(' ') {
            self.variations.draw(line.parse().unwrap()).unwrap();
        }
        self
    }

    fn save(&mut self, home: &Home) -> PathBuf {
        self.file.save(home, &self.variations).unwrap().to_owned()
    }
}

fn stored(text: &str) -> (TempDir, Home, PathBuf) {
    let (folder, home) = home();
    let path = home.analyses().join("one.dots");
    atomic::replace(&path, text, atomic::Readers::Anyone).unwrap();
    (folder, home, path)
}

fn paths_in(path: &Path) -> String {
    format!("{:?}", Board::open(path).variations.paths())
}

#[test]
fn two_boards_on_one_file_keep_each_others_lines_and_can_remove_their_own() {
    let (_folder, home, path) = stored(&format!("{HEADER}1. a1-b1\n"));
    let (mut first, mut second) = (Board::open(&path), Board::open(&path));
    first.draw("a1-b1 b1-c1").draw("a2-b2").save(&home);
    second.draw("a3-b3").save(&home);
    assert_eq!(paths_in(&path), "[[a1-b1, b1-c1], [a3-b3], [a2-b2]]");

    second.variations.remove();
    second.draw("a1-b1 c1-c2").save(&home);
    assert_eq!(paths_in(&path), "[[a1-b1, c1-c2], [a1-b1, b1-c1], [a2-b2]]");
    first.save(&home);
    assert_eq!(paths_in(&path), "[[a1-b1, b1-c1], [a2-b2], [a1-b1, c1-c2]]");
    assert_eq!(saved_analyses(&home), [path]);
}

#[test]
fn notes_stay_at_their_rows_even_if_written_while_the_board_is_open() {
    let (_folder, home, path) = stored(&format!("{HEADER}1. a1-b1\nvariation 1: a2-b2\n"));
    let mut board = Board::open(&path);
    let header = HEADER.replace("person A", "person Asha");
    let noted = format!(
        "Friday\n# top\n{header}# opening\n1. a1-b1 # dull\nvariation 1: a2-b2 # better\n# end\n"
    );
    fs::write(&path, &noted).unwrap();
    board.draw("a2-b2 b2-c2").save(&home);
    assert_eq!(fs::read_to_string(&path).unwrap(), noted.replace("a2-b2", "a2-b2 b2-c2"));

    board.variations.remove();
    board.save(&home);
    assert_eq!(fs::read_to_string(&path).unwrap(), noted.replace("variation 1: a2-b2 ", ""));
}

#[test]
fn a_file_that_has_become_something_else_is_left_alone() {
    let game = HEADER.replace("size", "game: 1\nsize");
    for other in
        [&game, &format!("{HEADER}1. a1-"), &HEADER.replace("2x2", "3x3"), "2x2 a1-b1 # typed"]
    {
        let (_folder, home, path) = stored(HEADER);
        let mut board = Board::open(&path);
        fs::write(&path, other).unwrap();
        let saved = board.draw("b1-c1").save(&home);
        assert_eq!(fs::read_to_string(&path).unwrap(), other);
        assert_eq!(paths_in(&saved), "[[b1-c1]]");
        assert_eq!(board.save(&home), saved);
    }
}
