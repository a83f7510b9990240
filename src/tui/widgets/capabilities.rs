//! What the terminal can show, as far as its environment says.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: ColourDepth,
    pub charset: Charset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// The Linux console reads UTF-8, but its fonts draw `─ ━ ┅ ═` alike and may lack `◆ ▀ ▄`.
    FewSymbols,
    /// Any other byte would be shown as nonsense, or taken for a control code.
    Ascii,
}

impl Capabilities {
    pub fn detect() -> Capabilities {
        Capabilities::from_environment(|key| std::env::var(key).unwrap_or_default())
    }

    pub fn from_environment(variable: impl Fn(&str) -> String) -> Capabilities {
        Capabilities { depth: colour_depth(&variable), charset: charset(&variable) }
    }
}

/// A real or imitated DEC terminal, such as `vt100`. GNOME's `vte` is not one.
fn is_dec(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric))
}

/// These always have full colour, though SSH does not pass their `COLORTERM` on.
const FULL_COLOUR_TERMINALS: [&str; 7] =
    ["xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm", "contour", "rio"];

fn colour_depth(variable: impl Fn(&str) -> String) -> ColourDepth {
    let term = variable("TERM");
    if !variable("NO_COLOR").is_empty() || is_dec(&term) {
        return ColourDepth::None;
    }
    let claims_full_colour = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || FULL_COLOUR_TERMINALS.iter().any(|name| term.starts_with(name));
    // GNU screen inherits that claim and cannot keep it. Tmux, which can, may use the same `TERM`.
    let is_in_gnu_screen =
        !variable("STY").is_empty() || (term.starts_with("screen") && variable("TMUX").is_empty());
    let has_256 =
        term.contains("256") || term.contains("direct") || (cfg!(windows) && term.is_empty());
    if claims_full_colour && !is_in_gnu_screen {
        ColourDepth::True
    } else if claims_full_colour || has_256 {
        ColourDepth::Indexed
    } else {
        ColourDepth::Sixteen
    }
}

fn charset(variable: impl Fn(&str) -> String) -> Charset {
    let term = variable("TERM");
    let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable);
    let locale = locales.iter().find(|locale| !locale.is_empty());
    // Windows and containers name no locale, and `ne_NP` and `en_IN` are UTF-8 without saying so.
    let is_utf8 = locale.is_none_or(|locale| match locale.split_once('.') {
        Some((_, encoding)) => encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => locale != "C" && locale != "POSIX",
    });
    if !is_utf8 || is_dec(&term) {
        Charset::Ascii
    } else if term.starts_with("linux") {
        Charset::FewSymbols
    } else {
        Charset::Unicode
    }
}

#[cfg(test)]
impl From<ColourDepth> for Capabilities {
    fn from(depth: ColourDepth) -> Capabilities {
        Capabilities { depth, charset: Charset::Unicode }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detected(environment: &str) -> Capabilities {
        Capabilities::from_environment(|key| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(name, _)| *name == key).map_or("", |(_, value)| value).to_owned()
        })
    }

    #[test]
    fn depth_steps_down_with_the_environment() {
        for (environment, depth) in [
            ("COLORTERM=truecolor TERM=xterm", ColourDepth::True),
            ("TERM=xterm-256color", ColourDepth::Indexed),
            ("TERM=vte-256color", ColourDepth::Indexed),
            ("COLORTERM=truecolor TERM=screen", ColourDepth::Indexed),
            ("COLORTERM=truecolor TERM=screen.xterm-256color", ColourDepth::Indexed),
            ("COLORTERM=truecolor TERM=xterm-256color STY=1.pts-0", ColourDepth::Indexed),
            ("COLORTERM=truecolor TERM=screen-256color TMUX=/tmp/tmux", ColourDepth::True),
            ("TERM=xterm-kitty", ColourDepth::True),
            ("TERM=alacritty", ColourDepth::True),
            ("TERM=foot-extra", ColourDepth::True),
            ("TERM=wezterm", ColourDepth::True),
            ("TERM=xterm-ghostty", ColourDepth::True),
            ("TERM=xterm", ColourDepth::Sixteen),
            ("TERM=vt220", ColourDepth::None),
            ("NO_COLOR=1 COLORTERM=truecolor TERM=xterm-256color", ColourDepth::None),
        ] {
            assert_eq!(detected(environment).depth, depth, "{environment}");
        }
    }

    #[test]
    fn the_charset_follows_the_locale_and_the_terminal() {
        for (environment, charset) in [
            ("", Charset::Unicode),
            ("LANG=C.UTF-8", Charset::Unicode),
            ("LANG=de_DE.utf8@euro", Charset::Unicode),
            ("LANG=ne_NP", Charset::Unicode),
            ("LC_CTYPE=UTF-8 LANG=C", Charset::Unicode),
            ("TERM=linux LANG=en_GB.UTF-8", Charset::FewSymbols),
            ("TERM=linux LANG=C", Charset::Ascii),
            ("LC_ALL=POSIX LANG=en_GB.UTF-8", Charset::Ascii),
            ("LANG=de_DE.ISO-8859-1", Charset::Ascii),
            ("TERM=vt100 LANG=en_GB.UTF-8", Charset::Ascii),
        ] {
            assert_eq!(detected(environment).charset, charset, "{environment}");
        }
    }
}
