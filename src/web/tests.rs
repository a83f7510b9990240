use ts_rs::{Config, TS};

use super::files::{FIXED, index};
use super::messages::{
    ChatMessage, Delivery, FromBrowser, Goodbye, Greeting, JoinRequest, LinkRequest, ToBrowser,
};
use super::offer::{Button, Offer};
use super::scene::{Scene, SceneBox, SceneFile, SceneLine, SceneMove, ScenePlayer};
use crate::net::Reason;
use crate::present::Catalogue;

#[test]
fn the_web_page_is_under_96_kib_and_names_no_other_site() {
    let index = index(Catalogue::english());
    let files = FIXED.map(|(path, _, text)| (path, text)).into_iter().chain([("/", &index[..])]);
    assert!(files.clone().map(|(_, text)| text.len()).sum::<usize>() < 96 << 10);
    for (path, text) in files {
        let text = text.replace("http://www.w3.org/2000/svg", "");
        assert!(!text.contains("http://") && !text.contains("https://"), "{path}");
    }
}

/// The type checker finds a name in a script that the catalogue lacks.
#[test]
fn the_html_names_only_messages_that_exist_and_every_message_is_used() {
    assert!(!index(Catalogue::english()).contains("{{"));
    let scripts = FIXED.map(|(_, _, text)| text).concat() + include_str!("routes.rs");
    for name in Catalogue::english().web_page_text().into_keys() {
        let is_in_html = include_str!("assets/index.html").contains(&format!("{{{{{name}}}}}"));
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
