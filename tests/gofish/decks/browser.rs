//! Printed pages in headless Chromium, which must be on the PATH. Run these with `--ignored`.

use serde_json::{Value, json};

use super::print::{SVG, pairs_of};
use crate::support::{Folder, PATIENCE, list, number};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --no-pdf-header-footer";

pub fn chromium(folder: &Folder, action: &str, page: &str) -> String {
    let mut command = assert_cmd::Command::new("chromium");
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        command.arg("--no-sandbox");
    }
    command.args(FLAGS.split_whitespace()).current_dir(folder.path("")).timeout(PATIENCE);
    command.arg(format!("--user-data-dir={}", folder.path("profile").display()));
    let output = command.arg(action).arg(folder.path(page)).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The script goes into a copy, above the policy that would stop it.
fn measured(folder: &Folder, arguments: &str) -> Value {
    let page = folder.run(&format!("print {arguments} -o -")).ok().out;
    let script = format!("<head><script>{}</script>", include_str!("measure.js"));
    folder.write("measured.html", page.replacen("<head>", &script, 1));
    let dom = chromium(folder, "--dump-dom", "measured.html");
    let hex = dom.rsplit("MEASURES").nth(1).unwrap().split_whitespace();
    let bytes: Vec<u8> = hex.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
    let measures: Value = serde_json::from_slice(&bytes).unwrap();
    assert_eq!(measures["overflowing"], json!([]), "{arguments}");
    assert_eq!(measures["requests"], json!([]), "{arguments}");
    assert_eq!(measures["scripts"], 1, "{arguments}");
    measures
}

#[test]
#[ignore = "needs Chromium"]
fn cards_are_their_true_size_and_each_back_is_behind_its_card() {
    let folder = Folder::new();
    for (arguments, count, size) in [
        ("standard", 52, [63, 88]),
        ("gofilte --players 6 --size large --paper letter", 48, [88, 126]),
        ("happy-families --size small", 44, [44, 63]),
    ] {
        let measures = measured(&folder, &format!("{arguments} --backs"));
        let cards = list(&measures["cards"]);
        let backs = list(&measures["backs"]);
        assert_eq!((cards.len(), backs.len()), (count, count));
        for (card, back) in cards.iter().zip(backs) {
            assert_eq!(card["size"], json!(size));
            assert!((number(&card["left"]) - number(&back["right"])).abs() < 0.15, "{card} {back}");
            assert!((number(&card["top"]) - number(&back["top"])).abs() < 0.15, "{card} {back}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_pages_are_those_of_the_cards_the_rules_and_any_answers() {
    let folder = Folder::new();
    for (arguments, pages, width_in_points) in [
        ("standard", 6 + 1, 595.0),
        ("standard --paper letter --backs", 2 * 6 + 1, 612.0),
        ("fractions --paper letter --size large", 10 + 2, 612.0),
        ("literature --paper letter --size small", 3 + 1, 612.0),
    ] {
        folder.run(&format!("print {arguments} -o page.html")).ok();
        chromium(&folder, "--print-to-pdf=page.pdf", "page.html");
        let pdf = std::fs::read(folder.path("page.pdf")).unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        let boxes = pdf.split("/MediaBox [0 0 ").skip(1);
        let widths: Vec<f64> =
            boxes.map(|rest| rest.split(' ').next().unwrap().parse().unwrap()).collect();
        assert_eq!(widths.len(), pages, "{arguments}");
        assert!(widths.iter().all(|width| (width - width_in_points).abs() < 1.0), "{widths:?}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn any_name_fits_and_stays_text() {
    let names = [
        "שלום עליכם".to_owned(),
        "<script>document.write(1)</script>".to_owned(),
        "\"><img src=missing.png> &amp; </style>".to_owned(),
        "Donaudampfschifffahrtsgesellschaftskapitän".to_owned(),
        "W".repeat(300),
        "Жужжащий шмель".to_owned(),
        "مستشفى الأطفال".to_owned(),
        "ஆமை நீந்துகிறது".to_owned(),
        "魚を釣りに行きましょう。".repeat(6),
        "🐟".repeat(30),
        "a long mouthful of warm words ".repeat(130).trim().to_owned(),
    ];
    let extras = [
        "",
        ", print = '🐈🐈🐈', color = 'a very pale and watery shade of blue'",
        ", image = 'a.svg'",
    ];
    let folder = Folder::new().with("a.svg", SVG);
    for extra in extras {
        let cards =
            names.iter().map(|name| format!("{{ name = '{name}', kin = '{}'{extra} }}", names[3]));
        let rules = pairs_of(&cards.collect::<Vec<_>>().join(", "));
        let family = if extra.is_empty() { "" } else { "ask.must_hold = 'kin'" };
        folder.write("r.toml", format!("name = '{}'\n{family}\n{rules}", names[4]));
        let measures = measured(&folder, "r.toml --backs --size small");
        let cards = list(&measures["cards"]);
        for (name, card) in names.iter().zip(cards) {
            assert_eq!([&card["name"], &card["shown"]], [name, name]);
        }
        assert_eq!([&cards[0]["direction"], &cards[1]["direction"]], ["rtl", "ltr"]);
        assert_eq!(measures["images"], if extra.contains("image") { 2 * names.len() } else { 0 });
    }
}
