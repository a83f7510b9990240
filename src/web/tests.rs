use axum::http::{HeaderMap, HeaderValue};
use ts_rs::{Config, TS};

use super::bulletin::{GameLink, StandingRow, WordedBulletin};
use super::files::{Document, FIXED};
use super::headers::{client_address, is_from_own_page, language, names_this_machine};
use super::messages::{
    ChatMessage, Delivery, FromBrowser, Goodbye, Greeting, JoinRequest, LinkRequest, Refused,
    ToBrowser,
};
use super::offer::{Button, Offer};
use super::review::{ReviewRemark, ReviewStep, WordedReview};
use super::room::{
    GameNews, GameStage, NewGame, OpenRequest, OwnGame, RoomChoices, RoomRequest, TableToJoin,
    VisitNews, VisitRefused, VisitRequest,
};
use super::scene::{Scene, SceneBox, SceneFile, SceneLine, SceneMove, ScenePlayer};
use crate::net::{PublicUrl, Reason};
use crate::present::{Catalogue, RemarkKind};

fn headers(rows: &[(&'static str, &str)]) -> HeaderMap {
    rows.iter()
        .map(|(name, value)| {
            (name.parse().unwrap(), HeaderValue::from_bytes(value.as_bytes()).unwrap())
        })
        .collect()
}

#[test]
fn the_public_url_is_the_one_further_name_and_origin() {
    let url: PublicUrl = "https://dots.example.org/play".parse().unwrap();
    let accepts = |host, origin, url| {
        let headers = headers(&[("host", host), ("origin", origin)]);
        names_this_machine(&headers, url) && is_from_own_page(&headers, url)
    };
    for host in ["dots.example.org", "Dots.Example.org:443", "127.0.0.1:4747"] {
        assert!(accepts(host, "https://dots.example.org", Some(&url)), "{host}");
        assert!(!accepts(host, "https://dots.example.org", None), "{host}");
        assert!(!accepts(host, "https://dots.example.org:8443", Some(&url)), "{host}");
    }
    assert!(accepts("box.local:4747", "http://box.local:4747", Some(&url)));
    assert!(!accepts("a.dots.example.org", "http://a.dots.example.org", Some(&url)));
}

#[test]
fn only_the_last_forwarded_address_is_believed_and_only_from_a_proxy() {
    let url: PublicUrl = "https://dots.example.org".parse().unwrap();
    let client = |peer: &str, last, url| {
        let headers = headers(&[("x-forwarded-for", "192.0.2.1"), ("x-forwarded-for", last)]);
        client_address(&headers, peer.parse().unwrap(), url).to_string()
    };
    assert_eq!(client("127.0.0.1", "192.0.2.2, 192.0.2.3", Some(&url)), "192.0.2.3");
    assert_eq!(client("::1", "é,::ffff:192.0.2.3", Some(&url)), "192.0.2.3");
    assert_eq!(client("127.0.0.1", "192.0.2.2, unknown", Some(&url)), "127.0.0.1");
    assert_eq!(client("127.0.0.1", "192.0.2.3", None), "127.0.0.1");
    assert_eq!(client("192.0.2.9", "192.0.2.3", Some(&url)), "192.0.2.9");
}

#[test]
fn the_switch_comes_before_the_browsers_languages() {
    let chosen = |cookie| {
        language(&headers(&[("cookie", cookie), ("accept-language", "ne-NP,en;q=0.8")])).language()
    };
    assert_eq!(chosen("other=é; dots-language=en"), "en");
    assert_eq!(chosen("dots-language=xx"), "ne");
    assert_eq!(chosen("other=en"), "ne");
}

#[test]
fn the_web_pages_are_under_176_kib_in_any_language_and_name_no_other_site() {
    for words in Catalogue::all() {
        let documents = Document::ALL.map(|document| ("the HTML", document.in_language(words)));
        let files = FIXED.iter().map(|&(name, _, text)| (name, text)).chain(documents);
        let bytes: usize = files.clone().map(|(_, text)| text.len()).sum();
        assert!(bytes < 176 << 10, "{bytes}");
        for (name, text) in files {
            let text = text.replace("http://www.w3.org/2000/svg", "");
            assert!(!text.contains("http://") && !text.contains("https://"), "{name}");
        }
    }
}

/// The type checker finds a name in a script that the catalogue lacks.
#[test]
fn the_html_names_only_messages_that_exist_and_every_message_is_used() {
    for document in Document::ALL {
        assert!(!document.in_language(Catalogue::english()).contains("{{"));
    }
    let html = Document::ALL.map(Document::template).concat();
    let scripts =
        FIXED.iter().map(|&(_, _, text)| text).collect::<String>() + include_str!("routes.rs");
    for name in Catalogue::english().web_page_text().into_keys() {
        let is_in_html = html.contains(&format!("{{{{{name}}}}}"));
        assert!(is_in_html || scripts.contains(&format!("\"{name}\"")), "web-{name}");
    }
}

/// `INSTA_UPDATE=always` rewrites the file, as it does the snapshots.
#[test]
fn the_scripts_types_are_those_of_the_rust_messages() {
    let config = Config::new().with_large_int("number");
    let declarations = [
        LinkRequest::decl,
        Delivery::decl,
        FromBrowser::decl,
        JoinRequest::decl,
        ToBrowser::decl,
        Greeting::decl,
        ChatMessage::decl,
        Goodbye::decl,
        Reason::decl,
        Scene::decl,
        Button::decl,
        Offer::decl,
        SceneFile::decl,
        ScenePlayer::decl,
        SceneMove::decl,
        SceneLine::decl,
        SceneBox::decl,
        WordedReview::decl,
        ReviewStep::decl,
        ReviewRemark::decl,
        crate::present::Term::decl,
        crate::coach::Tint::decl,
        RemarkKind::decl,
        Refused::decl,
        RoomChoices::decl,
        RoomRequest::decl,
        OpenRequest::decl,
        NewGame::decl,
        VisitRequest::decl,
        OwnGame::decl,
        TableToJoin::decl,
        VisitNews::decl,
        VisitRefused::decl,
        GameNews::decl,
        GameStage::decl,
        WordedBulletin::decl,
        StandingRow::decl,
        GameLink::decl,
    ];
    let mut types = vec![
        "// Written by a test in ../tests.rs, from the Rust types. This file is not served."
            .to_owned(),
    ];
    types.extend(declarations.map(|declaration| declaration(&config)));
    let names =
        Catalogue::english().web_page_text().into_keys().map(|name| format!("\n  | {name:?}"));
    types.push(format!("type MessageName ={};\n", names.collect::<String>()));

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/assets/types.d.ts");
    let types = types.join("\n\n").replace(" \n", "\n");
    if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        std::fs::write(path, &types).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), types);
}
