use std::collections::BTreeMap;

use axum::http::{HeaderMap, HeaderValue};
use ts_rs::{Config, TS, TypeVisitor};

use super::files::{self, Opening};
use super::headers::{client_address, is_from_own_page, language, names_this_machine};
use super::page_data::PageData;
use super::{coach, room, table};
use crate::net::PublicUrl;
use crate::present::Catalogue;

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
fn a_first_visit_fetches_under_80_kib_in_any_language_and_names_no_other_site() {
    for words in Catalogue::all() {
        let mut bodies = vec![files::document(Opening::Room, words)];
        bodies.extend(files::loaded_in(words).map(|(_, file)| &file.body));
        let bytes: usize = bodies.iter().map(|body| body.gzipped.len()).sum();
        assert!(bytes < 80 << 10, "{bytes}");
        for body in bodies {
            let text =
                str::from_utf8(&body.plain).unwrap().replace("http://www.w3.org/2000/svg", "");
            assert!(!text.contains("http://") && !text.contains("https://"));
        }
    }
}

/// The type checker finds a name in a script that the catalogue lacks.
#[test]
fn the_html_names_only_messages_that_exist_and_every_message_is_used() {
    let html = &files::document(Opening::Room, Catalogue::english()).plain;
    assert!(!str::from_utf8(html).unwrap().contains("{{"));
    let code = [files::SCRIPTS, include_str!("routes.rs")].concat();
    for name in Catalogue::english().web_page_text().into_keys() {
        let is_in_html = files::TEMPLATE.contains(&format!("{{{{{name}}}}}"));
        assert!(is_in_html || code.contains(&format!("\"{name}\"")), "web-{name}");
    }
}

/// Those of some types and of all that they hold, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_ours = T::output_path().is_some();
        if is_ours && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

/// `INSTA_UPDATE=always` rewrites the file, as it does the snapshots.
#[test]
fn the_scripts_types_are_those_of_the_rust_messages() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    declarations.visit::<PageData>();
    declarations.visit::<table::LinkRequest>();
    declarations.visit::<table::Entrance>();
    declarations.visit::<table::Delivery>();
    declarations.visit::<room::RoomRequest>();
    declarations.visit::<room::Pass>();
    declarations.visit::<coach::CoachRequest>();
    declarations.visit::<coach::GameRow>();
    declarations.visit::<coach::Practice>();
    declarations.visit::<coach::Studies>();
    declarations.visit::<coach::Suggestion>();
    declarations.visit::<coach::WordedReview>();
    let mut types = vec![
        "// Written by a test in ../tests.rs, from the Rust types. This file is not served."
            .to_owned(),
    ];
    types.extend(declarations.1.into_values());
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
