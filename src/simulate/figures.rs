//! Laying out the figures of several runs: a column for each run, or where those don't fit, a row.

use crate::text;

const LEAST_LABEL_WIDTH: usize = 18;
const LEAST_COLUMN_WIDTH: usize = 18;
const GAP: usize = 2;
const INDENT: &str = "  ";

/// A label, and a cell for each run.
pub struct Figure {
    pub label: String,
    pub cells: Vec<String>,
}

pub struct Section {
    pub heading: &'static str,
    pub figures: Vec<Figure>,
}

pub struct FigureTable {
    /// Each says one thing that may tell the runs apart, with a cell for each run.
    pub titles: Vec<Vec<String>>,
    pub sections: Vec<Section>,
}

impl FigureTable {
    fn runs(&self) -> usize {
        self.titles.first().map_or(0, Vec::len)
    }

    fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.sections.iter().flat_map(|section| &section.figures)
    }

    /// None if there are several runs, and their columns don't fit in `width`.
    pub fn in_columns(&self, width: usize) -> Option<String> {
        let label_widths = self.figures().map(|figure| INDENT.len() + text::width(&figure.label));
        let mut widths = vec![label_widths.fold(LEAST_LABEL_WIDTH, usize::max)];
        for run in 0..self.runs() {
            let rows = self.titles.iter().chain(self.figures().map(|figure| &figure.cells));
            widths.push(widest(rows.map(|cells| &cells[run])).max(LEAST_COLUMN_WIDTH));
        }
        if self.runs() > 1 && total_width(&widths) > width {
            return None;
        }

        let mut out = String::new();
        for cells in &self.titles {
            out += &line("", cells, &widths);
        }
        for Section { heading, figures } in &self.sections {
            out.extend(["\n", heading, "\n"]);
            for figure in figures {
                out += &line(&format!("{INDENT}{}", figure.label), &figure.cells, &widths);
            }
        }
        Some(out)
    }

    /// Makes a table for each section, or several where its figures don't fit in `width`.
    pub fn in_rows(&self, width: usize) -> String {
        // What the runs have in common is said once, and the rest of its title names each row.
        let (shared, differing): (Vec<_>, Vec<_>) =
            self.titles.iter().partition(|cells| cells.iter().all(|cell| *cell == cells[0]));
        let mut run_names: Vec<String> =
            (0..self.runs()).map(|run| format!("{INDENT}{}", title(&differing, run))).collect();

        let mut out = text::wrap(&title(&shared, 0), width, "") + "\n";
        // Long names would leave no room for the figures, so they are given once, with numbers.
        if widest(&run_names) > width / 2 {
            for (number, name) in (1..).zip(&mut run_names) {
                let short = format!("{INDENT}#{number}");
                out += &text::wrap(&format!("{short}: {}", name.trim_start()), width, "      ");
                out += "\n";
                *name = short;
            }
        }
        for Section { heading, figures } in &self.sections {
            out.extend(["\n", heading]);
            let mut remaining = &figures[..];
            while !remaining.is_empty() {
                let widths = widths_that_fit(&run_names, remaining, width);
                let (shown, rest) = remaining.split_at(widths.len() - 1);
                out += "\n";
                out += &line("", shown.iter().map(|figure| &figure.label), &widths);
                for (run, name) in run_names.iter().enumerate() {
                    out += &line(name, shown.iter().map(|figure| &figure.cells[run]), &widths);
                }
                remaining = rest;
            }
        }
        out.trim_start().to_owned()
    }
}

fn title(parts: &[&Vec<String>], run: usize) -> String {
    parts.iter().map(|cells| cells[run].as_str()).collect::<Vec<_>>().join(", ")
}

/// The width of the runs' names, and of as many figures as fit beside them, but at least one.
fn widths_that_fit(run_names: &[String], figures: &[Figure], width: usize) -> Vec<usize> {
    let mut widths = vec![widest(run_names)];
    for figure in figures {
        let needed = widest(&figure.cells).max(text::width(&figure.label));
        if widths.len() > 1 && total_width(&widths) + GAP + needed > width {
            break;
        }
        widths.push(needed);
    }
    widths
}

/// The width of these columns side by side, with the gaps between them.
fn total_width(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + GAP * (widths.len() - 1)
}

fn widest<'a>(cells: impl IntoIterator<Item = &'a String>) -> usize {
    cells.into_iter().map(|cell| text::width(cell)).max().unwrap_or(0)
}

/// The first of `widths` is the label's.
fn line<'a>(label: &str, cells: impl IntoIterator<Item = &'a String>, widths: &[usize]) -> String {
    let mut line = text::pad(label, widths[0] + GAP);
    for (cell, width) in cells.into_iter().zip(&widths[1..]) {
        line += &text::pad(cell, width + GAP);
    }
    format!("{}\n", line.trim_end())
}
