//! Deck files as people save them, and as accidents leave them.

use std::cell::Cell;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::lists::cards;
use crate::support::Folder;

const CLEAN: &str = "Word,Weight,Size\ncafé,\"7,52\",1\n\"well, well\",0.5,2\n5\" nail,3,3\n";
const CELLS: [[&str; 3]; 4] = [
    ["Word", "Weight", "Size"],
    ["café", "7,52", "1"],
    ["well, well", "0.5", "2"],
    ["5\" nail", "3", "3"],
];

type Parts = Vec<(&'static str, String)>;

pub fn packed<T: AsRef<[u8]>>(parts: &[(&str, T)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn xml_rows(row: &str, cell: impl Fn(&str) -> String) -> String {
    CELLS.map(|cells| format!("<{row}>{}</{row}>", cells.map(&cell).concat())).concat()
}

/// `more` is further rows.
fn xlsx(more: &str) -> Parts {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, target| {
        format!(
            "<Relationships><Relationship Id='s' Type='{KIND}/{kind}' Target='{target}'/></Relationships>"
        )
    };
    let rows = xml_rows("row", |cell| match cell.parse::<f64>() {
        Ok(_) => format!("<c><v>{cell}</v></c>"),
        Err(_) => format!("<c t='inlineStr'><is><t>{cell}</t></is></c>"),
    });
    let sheets = "<sheets><sheet name='One' sheetId='1' r:id='s'/></sheets>";
    vec![
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!("<workbook xmlns:r='{KIND}'>{sheets}</workbook>")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/s.xml")),
        (
            "xl/worksheets/s.xml",
            format!("<worksheet><sheetData>{rows}{more}</sheetData></worksheet>"),
        ),
    ]
}

fn ods_cell(text: &str, repeats: usize) -> String {
    format!(
        "<table:table-cell office:value-type='string' table:number-columns-repeated='{repeats}'><text:p>{text}</text:p></table:table-cell>"
    )
}

fn ods_rows(repeats: usize, cell: &str) -> String {
    format!("<table:table-row table:number-rows-repeated='{repeats}'>{cell}</table:table-row>")
}

fn ods(more: &str) -> Parts {
    let rows = xml_rows("table:table-row", |cell| ods_cell(cell, 1));
    let table = format!("<table:table table:name='One'>{rows}{more}</table:table>");
    vec![
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".to_owned()),
        ("content.xml", format!("<office:document-content>{table}</office:document-content>")),
    ]
}

#[test]
fn each_saved_form_gives_the_same_deck() {
    let joined = |mark| CELLS.map(|cells| cells.join(mark) + "\n").concat();
    let blank_rows =
        ods_rows(1_048_000, "<table:table-cell table:number-columns-repeated='1024'/>");
    let texts = [
        CLEAN.to_owned(),
        joined(";"),
        joined("\t"),
        joined(" ; "),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",,\n\n,,,,\n"),
        CLEAN.replace(",\"", ", \""),
        format!("```csv\n{CLEAN}```\n"),
        format!("Week 3,,\n\n{CLEAN}"),
        format!("sep=;\n{}", joined(";")),
        format!("#separator:tab\n#html:false\n{}", joined("\t")),
    ];
    let others = [
        ("w.txt", format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("w.tsv", joined("\t").chars().map(|latin_1| latin_1 as u8).collect()),
        ("w.xlsx", packed(&xlsx(""))),
        ("w.ods", packed(&ods(&blank_rows))),
    ];
    let expected = json!([
        { "name": "café", "weight": "7,52", "size": 1, "row": 1 },
        { "name": "well, well", "weight": "0.5", "size": 2, "row": 2 },
        { "name": "5\" nail", "weight": 3, "size": 3, "row": 3 },
    ]);
    for (name, bytes) in texts.map(|text| ("w.csv", text.into_bytes())).into_iter().chain(others) {
        let folder = Folder::new().with(name, &bytes);
        assert_eq!(cards(&folder, name), expected, "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(
            folder.run(&format!("rules {name}")).err.contains("Windows-1252"),
            name == "w.tsv"
        );
    }
}

#[test]
fn a_list_keeps_its_commas_and_quotes() {
    let list = ["yes, please", "cat", "\"Hi\" she said", "1,000", "dog"];
    let read = cards(&Folder::new().with("w.txt", list.join("\n")), "w.txt");
    let rows = (1..).zip(list).map(|(row, name)| json!({ "name": name, "row": row }));
    assert_eq!(read, rows.collect::<Value>());
}

#[test]
fn a_refusal_names_the_row_and_the_cause() {
    for (text, line, cause) in [
        ("word\ncat\n\n\"dog\nfish\n", 4, "row 4 opens a quote"),
        ("front,back\ncat,gato\nyes, please,sí\ndog,perro\n", 3, "row 3 has 3 cells"),
        ("sep=,\nfront,back\ncat,gato\ndog,#REF!\n", 4, "row 4 has the formula error"),
        ("word,qty\rcat,2\rdog,lots\r", 3, "row 3 has `lots` as its number of copies"),
        ("word\ncat\n#N/A\n", 3, "row 3 has the formula error"),
        ("word\n", 1, "gives no cards"),
        ("cat\ncat\n", 1, "too few cards"),
    ] {
        let folder = Folder::new().with("w.csv", text);
        folder.run("play w.csv").exits(1).complains(cause);
        assert_eq!(folder.run("check w.csv --json").problems(), [format!("bad-deck w.csv:{line}")]);
    }
}

#[test]
fn a_workbook_that_stands_for_too_much_is_refused() {
    let far = "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>";
    let wide = |row| format!("<row r='{row}'><c r='XFD{row}'><v>1</v></c></row>");
    for (name, bytes, cause) in [
        ("w.csv", vec![b'a'; (4 << 20) + 1], "4 MiB"),
        ("w.xlsx", packed(&xlsx(&" ".repeat(16 << 20))), "16 MiB"),
        ("w.xlsx", packed(&xlsx(&((9..999).map(wide).collect::<String>() + far))), "too far apart"),
        ("w.ods", packed(&ods(&ods_rows(1_000_000, &ods_cell("x", 90)))), "4 MiB"),
        ("w.xlsx", CLEAN.into(), "not a workbook"),
        ("w.csv", packed(&xlsx("")), "not text"),
    ] {
        Folder::new().with(name, bytes).run(&format!("play {name}")).exits(1).complains(cause);
    }
}

#[test]
fn no_damage_to_a_deck_file_causes_a_panic_or_a_hang() {
    const SCRAPS: &[&[u8]] = &[
        b"",
        b"\"",
        b",",
        b";",
        b"\t",
        b"\n",
        b"\r",
        b"\0",
        b"\xff",
        b"<",
        b"/>",
        b"'",
        b"count",
        b"name",
        b"family",
        b"999999999",
        b"-1",
        b"\x1b[2J",
        b"sep=",
        b" r='ZZZZZZZZ0'",
    ];
    let families = "Baker,Father\nBaker,Son\nBaker,Cat\nSmith,Father\nSmith,Son\nSmith,Dog\n";
    let originals =
        [CLEAN, families, "cat\ndog\nhen\n"].map(|text| ("w.csv", vec![("", text.to_owned())]));
    let originals = [&originals[..], &[("w.xlsx", xlsx("")), ("w.ods", ods(""))]].concat();
    let edits = prop::collection::vec((any::<Index>(), 0..6_usize, select(SCRAPS)), 1..4);
    let config = Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let folder = Folder::new();
    let played = Cell::new(0);
    let cases = (select(originals), edits, prop::bool::weighted(0.2));
    let result = TestRunner::new(config).run(&cases, |((name, parts), edits, is_packed_first)| {
        let damage = |mut bytes: Vec<u8>| {
            for (at, length, scrap) in &edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + length), scrap.iter().copied());
            }
            bytes
        };
        let mut parts: Vec<_> =
            parts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
        let (part, cells) = parts.pop().unwrap();
        let with = |cells| packed(&[&parts[..], &[(part, cells)]].concat());
        let damaged = match name {
            "w.csv" => damage(cells),
            _ if is_packed_first => damage(with(cells)),
            _ => with(damage(cells)),
        };
        folder.write(name, damaged);
        match gofish::Ruleset::load(folder.path(name).to_str().unwrap()) {
            Ok(_) => played.update(|count| count + 1),
            Err(error) => {
                let message = error.to_string();
                assert!(message.contains("help: "), "{message}");
                assert!(!message.contains('\x1b'), "{message:?}");
            }
        }
        Ok(())
    });
    result.unwrap();
    assert!((200..900).contains(&played.get()), "{} played: the files are all alike", played.get());
}
