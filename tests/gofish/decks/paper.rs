//! What comes out of the printer, in Chromium and in Firefox, measured on the PDF's own pages.
//! These need both browsers and Poppler's `pdftoppm`. Run them with `--ignored`.

use std::fs;
use std::ops::Range;

use super::browser::chromium;
use super::firefox;
use crate::support::Folder;

const PIXELS_PER_MM: usize = 10;

/// In pixels.
const TOLERANCE: usize = 4;

const WORDS: &str =
    "ant,la hormiga\nbee,la abeja\ncat,el gato\ndog,el perro\nhippopotamus,el hipopótamo\n";

struct Page {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Page {
    fn read(ppm: &[u8]) -> Self {
        let [_, size, _, body] = ppm.splitn(4, |byte| *byte == b'\n').collect::<Vec<_>>()[..]
        else {
            panic!("it is not a PPM file");
        };
        let (width, _) = str::from_utf8(size).unwrap().split_once(' ').unwrap();
        Self { width: width.parse().unwrap(), pixels: body.as_chunks().0.to_vec() }
    }

    /// The stretches, across the page and down it, that have anything of the cards' own color.
    fn colored(&self) -> [Vec<Range<usize>>; 2] {
        let mut across = vec![false; self.width];
        let mut down = vec![false; self.pixels.len() / self.width];
        for (index, [red, green, _]) in self.pixels.iter().enumerate() {
            if *red < 100 && green.saturating_sub(*red) > 60 {
                across[index % self.width] = true;
                down[index / self.width] = true;
            }
        }
        [across, down].map(|flags| stretches(&flags))
    }

    /// The share of the page that is covered, counting black as 1.
    fn ink(&self) -> f64 {
        let darkness: usize =
            self.pixels.iter().flatten().map(|level| usize::from(255 - level)).sum();
        darkness as f64 / (3 * 255 * self.pixels.len()) as f64
    }
}

fn stretches(flags: &[bool]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut start = 0;
    for run in flags.chunk_by(|a, b| a == b) {
        if run[0] {
            found.push(start..start + run.len());
        }
        start += run.len();
    }
    found
}

/// Each browser's name and PDF.
fn printed(arguments: &str) -> [(&'static str, Vec<u8>); 2] {
    let folder = Folder::new().with("words.csv", WORDS);
    folder.run(&format!("print {arguments} -o page.html")).ok();
    chromium(&folder, "--print-to-pdf=page.pdf", "page.html");
    [
        ("Chromium", fs::read(folder.path("page.pdf")).unwrap()),
        ("Firefox", firefox::print(&folder, "page.html")),
    ]
}

fn pages(pdf: &[u8], pixels_per_mm: usize) -> Vec<Page> {
    let folder = Folder::new().with("page.pdf", pdf);
    let dots_per_inch = (25.4 * pixels_per_mm as f64).to_string();
    let mut command = assert_cmd::Command::new("pdftoppm");
    command.current_dir(folder.path("")).args(["-r", &dots_per_inch, "page.pdf", "out/page"]);
    fs::create_dir(folder.path("out")).unwrap();
    command.assert().success();
    let read = |name| Page::read(&fs::read(folder.path(&format!("out/{name}"))).unwrap());
    folder.names_in("out").into_iter().map(read).collect()
}

/// Where something lies on each of these cards of 63 by 88 mm, if it is inset by so many hundredths
/// of their width. Three cards lie centered on a side of the paper.
fn expected(paper_mm: usize, card_mm: usize, cards: Range<usize>, inset: f64) -> Vec<Range<usize>> {
    let margin = (paper_mm - 3 * card_mm) * PIXELS_PER_MM / 2;
    let inset =
        (0..100).find(|pixels| *pixels as f64 >= inset * 0.63 * PIXELS_PER_MM as f64).unwrap();
    let edge = |card: usize| margin + card * card_mm * PIXELS_PER_MM;
    cards.map(|card| edge(card) + inset..edge(card + 1) - inset).collect()
}

#[test]
#[ignore = "needs Chromium, Firefox and Poppler"]
fn cards_are_their_true_size_on_paper_and_each_back_is_behind_its_card() {
    const FRAME: f64 = 4.5;
    const WATER: f64 = 6.0;
    for (browser, pdf) in printed("words.csv --backs") {
        let pages = pages(&pdf, PIXELS_PER_MM);
        assert_eq!(pages.len(), 6, "{browser}: two sheets with backs, the rules and the answers");
        // The tenth card is alone at the top left, so its back is at the top right.
        let sheets =
            [(0..3, 0..3, FRAME), (0..3, 0..3, WATER), (0..1, 0..1, FRAME), (2..3, 0..1, WATER)];
        for (page, (columns, rows, inset)) in pages.iter().zip(sheets) {
            let wanted = [expected(210, 63, columns, inset), expected(297, 88, rows, inset)];
            for (found, wanted) in page.colored().iter().zip(wanted) {
                let is_near = |(found, wanted): (&Range<usize>, &Range<usize>)| {
                    found.start.abs_diff(wanted.start).max(found.end.abs_diff(wanted.end))
                        <= TOLERANCE
                };
                let is_right =
                    found.len() == wanted.len() && found.iter().zip(&wanted).all(is_near);
                assert!(is_right, "{browser}: {found:?} isn't {wanted:?}");
            }
        }
        // Letters that took their size from the page would cover far more.
        assert!(pages[0].ink() < 0.2, "{browser}: {}", pages[0].ink());
    }
}

#[test]
#[ignore = "needs Chromium, Firefox and Poppler"]
fn a_deck_with_backs_makes_a_small_pdf() {
    for (browser, pdf) in printed("standard --backs") {
        assert!(pdf.len() < 2_000_000, "{browser}: {} bytes", pdf.len());
    }
}

#[test]
#[ignore = "needs Chromium, Firefox and Poppler"]
fn low_ink_is_black_on_white() {
    let emoji =
        "sight-words --set \"deck.cards=['dog 🐶', 'fig 🍎', 'a', 'b', 'c', 'd', 'e', 'f']\"";
    for arguments in ["words.csv", "standard --size small", emoji] {
        for (browser, pdf) in printed(&format!("{arguments} --backs --ink low")) {
            for page in pages(&pdf, 3) {
                let is_gray = |[red, green, blue]: &[u8; 3]| {
                    red.abs_diff(*green).max(red.abs_diff(*blue)) < 16
                };
                assert!(page.pixels.iter().all(is_gray), "{browser}: {arguments}");
                assert!(
                    (0.001..0.12).contains(&page.ink()),
                    "{browser}: {arguments}: {}",
                    page.ink()
                );
            }
        }
    }
}
