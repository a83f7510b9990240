//! Bytes that are not UTF-8, kept so that rewriting a file leaves them as they were.

pub const NOT_UTF8: &str = "this row has a byte that is not UTF-8 text: save the file as UTF-8";
pub const NAME_NOT_UTF8: &str = "a name has a byte that is not UTF-8 text, so it is shown wrongly: \
                                 save the file as UTF-8";

/// The words of a file that hold such bytes, in order.
#[derive(Clone, Debug, Default)]
pub struct StrayBytes(Vec<Word>);

#[derive(Clone, Debug)]
struct Word {
    bytes: Vec<u8>,
    /// Comments move when a file is rewritten, and must not swap bytes with a name.
    is_in_comment: bool,
}

/// Whether text shows that its file was not UTF-8. Zeros come from UTF-16 with no byte-order mark.
pub fn has_stray_byte(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

impl StrayBytes {
    pub fn of(file: &[u8]) -> StrayBytes {
        let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
        let strays = words(file).filter(|(bytes, _)| str::from_utf8(bytes).is_err());
        StrayBytes(
            strays
                .map(|(bytes, is_in_comment)| Word { bytes: bytes.to_vec(), is_in_comment })
                .collect(),
        )
    }

    /// For a text that is made of two files.
    pub fn followed_by(&self, other: &StrayBytes) -> StrayBytes {
        StrayBytes([&self.0[..], &other.0[..]].concat())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `text` as bytes, with each word that could not be decoded as the file had it.
    pub fn restored_in(&self, text: &str) -> Vec<u8> {
        if self.is_empty() {
            return text.into();
        }
        let mut unused: Vec<&Word> = self.0.iter().collect();
        let mut restored = Vec::new();
        for (bytes, is_in_comment) in words(text.as_bytes()) {
            let reads_the_same = |word: &&Word| {
                word.is_in_comment == is_in_comment
                    && String::from_utf8_lossy(&word.bytes).as_bytes() == bytes
            };
            let original =
                if bytes.is_ascii() { None } else { unused.iter().position(reads_the_same) };
            restored.extend(original.map_or(bytes, |index| &unused.remove(index).bytes));
        }
        restored
    }
}

/// Splits bytes into words and single separators, and says which are in a `#` comment.
fn words(bytes: &[u8]) -> impl Iterator<Item = (&[u8], bool)> {
    let is_letter = |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphanumeric();
    let (mut is_in_comment, mut is_in_quotes) = (false, false);
    bytes.chunk_by(move |a, b| is_letter(a) && is_letter(b)).map(move |word| {
        match word {
            b"\n" | b"\r" => (is_in_comment, is_in_quotes) = (false, false),
            b"\"" => is_in_quotes = !is_in_quotes,
            b"#" if !is_in_quotes => is_in_comment = true,
            _ => {}
        }
        (word, is_in_comment)
    })
}
