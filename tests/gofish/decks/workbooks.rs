//! A workbook is played as its spreadsheet shows it.

use super::formats::packed;
use super::guesses::books;
use crate::support::Folder;

const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A cell's `s` is a position among these.
const STYLES: &str = "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='d mmmm'/>\
    <numFmt numFmtId='165' formatCode='[h]:mm'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='12'/>\
    <xf numFmtId='9'/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='21'/></cellXfs></styleSheet>";

fn word(text: &str) -> String {
    format!("<c t='inlineStr'><is><t>{text}</t></is></c>")
}

fn row(left: &str, right: &str) -> String {
    format!("<row>{}{right}</row>", word(left))
}

fn words(pairs: [(&str, &str); 2]) -> String {
    pairs.map(|(left, right)| row(left, &word(right))).concat()
}

/// Each sheet is its name and its rows. One named `Chart` is a chart.
fn xlsx(sheets: &[(&str, &str)], open: usize, picture: &str) -> Vec<u8> {
    let link = |id: &str, kind: &str, target: &str| {
        format!("<Relationship Id='{id}' Type='{KIND}/{kind}' Target='{target}'/>")
    };
    let mut tabs = Vec::new();
    let mut links = Vec::new();
    let mut parts = Vec::new();
    for (number, (name, rows)) in (1..).zip(sheets) {
        let kind = if *name == "Chart" { "chartsheet" } else { "worksheet" };
        tabs.push(format!("<sheet name='{name}' sheetId='{number}' r:id='s{number}'/>"));
        links.push(link(&format!("s{number}"), kind, &format!("{kind}s/{number}.xml")));
        parts.push((
            format!("xl/{kind}s/{number}.xml"),
            format!("<{kind}><sheetData>{rows}</sheetData></{kind}>"),
        ));
    }
    let view = format!("<bookViews><workbookView activeTab='{open}'/></bookViews>");
    let workbook =
        format!("<workbook xmlns:r='{KIND}'>{view}<sheets>{}</sheets></workbook>", tabs.concat());
    let root = link("w", "officeDocument", "xl/workbook.xml");
    let others = [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml", workbook),
        (
            "xl/_rels/workbook.xml.rels",
            format!("<Relationships>{}</Relationships>", links.concat()),
        ),
        ("xl/styles.xml", STYLES.to_owned()),
        ("xl/media/image1.png", picture.to_owned()),
    ];
    let parts = parts.iter().map(|(name, xml)| (name.as_str(), xml.clone()));
    packed(&parts.chain(others).collect::<Vec<_>>())
}

fn of_rows(rows: &str) -> Folder {
    Folder::new().with("w.xlsx", xlsx(&[("One", rows)], 0, ""))
}

#[test]
fn a_number_has_its_format_unless_a_ruleset_reads_it() {
    let cells = [
        ("third", 1, 1.0 / 3.0),
        ("share", 2, 1.0 / 3.0),
        ("feast", 3, 46_381.0),
        ("wait", 4, 1.5),
        ("tick", 5, 15.0 / 86_400.0),
    ];
    let rows =
        cells.map(|(name, style, value)| row(name, &format!("<c s='{style}'><v>{value}</v></c>")));
    let folder = of_rows(&rows.concat());
    assert_eq!(
        books(&folder, "w.xlsx"),
        "third=1/3 share=33% feast=25 December wait=36:00 tick=0:00:15"
    );

    folder.write(
        "r.toml",
        "extends = 'spanish-animals'\ndeal.cards = 1\ndeck = { cards = 'w.xlsx', rows = '2-3' }",
    );
    assert_eq!(books(&folder, "r.toml"), "share=0.333333333333333 feast=2026-12-25");
}

#[test]
fn the_sheet_is_the_one_that_was_open_or_else_the_first_with_rows() {
    let pets = words([("dog", "Hund"), ("cat", "Katze")]);
    let hues = words([("red", "rot"), ("blue", "blau")]);
    let sheets = [("Chart", ""), ("Blank", ""), ("Pets", &pets), ("Unit 2", &hues)];
    for (open, expected) in
        [(0, "dog=Hund cat=Katze"), (1, "dog=Hund cat=Katze"), (3, "red=rot blue=blau")]
    {
        let folder = Folder::new().with("w.xlsx", xlsx(&sheets, open, ""));
        assert_eq!(books(&folder, "w.xlsx"), expected);
    }
    let folder = Folder::new().with("w.xlsx", xlsx(&sheets, 2, ""));
    folder
        .run("rules w.xlsx")
        .ok()
        .complains("left out `Unit 2`")
        .complains("add --sheet 'Unit 2'");
    for option in ["--sheet 'unit 2'", "--sheet 3", "--set deck.sheet=3"] {
        assert_eq!(books(&folder, &format!("w.xlsx {option}")), "red=rot blue=blau");
    }
    folder.run("rules w.xlsx --sheet Pest").exits(1).complains("did you mean `Pets`?");
}

#[test]
fn hidden_rows_are_left_out_and_pictures_count_toward_no_limit() {
    let hidden = words([("red", "rot"), ("blue", "blau")]).replace("<row>", "<row hidden='1'>");
    let rows = words([("dog", "Hund"), ("cat", "Katze")]) + hidden.as_str();
    let folder = Folder::new().with("w.xlsx", xlsx(&[("One", &rows)], 0, &"x".repeat(17 << 20)));
    assert_eq!(books(&folder, "w.xlsx"), "dog=Hund cat=Katze");
    folder.run("rules w.xlsx").complains("left out rows 3 and 4 for being hidden");
}

#[test]
fn formulas_without_saved_values_are_refused() {
    let sums = |values: [&str; 2]| {
        let cell = |value| format!("<c><f>1+1</f>{value}</c>");
        of_rows(&[row("two", &cell(values[0])), row("none", &cell(values[1]))].concat())
    };
    assert_eq!(books(&sums(["<v>2</v>", "<v>0</v>"]), "w.xlsx"), "two=2 none=0");
    for values in [["<v/>", "<v/>"], ["", "<v>0</v>"], ["<v>0</v>", "<v>0</v>"]] {
        sums(values).run("play w.xlsx").exits(1).complains("no saved values").complains("save it");
    }
}

#[test]
fn an_ods_file_is_read_as_it_is_shown_too() {
    let row = |visibility: &str, name: &str, shown: &str| {
        format!(
            "<table:table-row table:visibility='{visibility}'>\
             <table:table-cell office:value-type='string'><office:annotation><text:p>hm</text:p></office:annotation><text:p>{name}</text:p></table:table-cell>\
             <table:table-cell office:value-type='time' office:time-value='PT02H30M00S'><text:p>{shown}</text:p></table:table-cell>\
             </table:table-row>"
        )
    };
    let rows = [
        row("visible", "tea &amp;<text:s/>cake", "2:30"),
        row("collapse", "nap", "3:30"),
        row("visible", "bed", "7:30"),
    ];
    let tables = format!(
        "<table:table table:name='Old'>{}</table:table><table:table table:name='New'>{}</table:table>",
        rows[2],
        rows.concat()
    );
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".to_owned()),
        (
            "settings.xml",
            "<config:config-item config:name='ActiveTable'>New</config:config-item>".to_owned(),
        ),
        ("content.xml", format!("<office:document-content>{tables}</office:document-content>")),
    ];
    assert_eq!(
        books(&Folder::new().with("w.ods", packed(&parts)), "w.ods"),
        "tea & cake=2:30 bed=7:30"
    );
}
