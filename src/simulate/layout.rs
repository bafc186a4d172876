//! Figures for several runs: a column for each run, or where those don't fit, a row.

use std::iter::once;

use crate::text;

const LABEL_WIDTH: usize = 18;
const COLUMN_WIDTH: usize = 18;
const GAP: usize = 2;

/// A label, and a cell for each run.
pub struct Figure {
    pub label: String,
    pub cells: Vec<String>,
}

pub struct Section {
    pub heading: &'static str,
    pub figures: Vec<Figure>,
}

pub struct Sheet {
    /// Each says one thing that may tell the runs apart, with a cell for each.
    pub titles: Vec<Vec<String>>,
    pub sections: Vec<Section>,
}

impl Sheet {
    fn runs(&self) -> usize {
        self.titles.first().map_or(0, Vec::len)
    }

    /// None if several don't fit in `width`.
    pub fn in_columns(&self, width: usize) -> Option<String> {
        let figures = || self.sections.iter().flat_map(|section| &section.figures);
        let labels = figures().map(|figure| GAP + text::width(&figure.label));
        let column = |run: usize| {
            let cells = self.titles.iter().chain(figures().map(|it| &it.cells)).map(|it| &it[run]);
            widest(cells).max(COLUMN_WIDTH)
        };
        let widths: Vec<usize> = once(labels.fold(LABEL_WIDTH, usize::max))
            .chain((0..self.runs()).map(column))
            .collect();
        if self.runs() > 1 && widths.iter().map(|it| it + GAP).sum::<usize>() - GAP > width {
            return None;
        }
        let mut out: String = self.titles.iter().map(|it| line("", it, &widths)).collect();
        for Section { heading, figures } in &self.sections {
            out.extend(["\n", heading, "\n"]);
            out.extend(
                figures.iter().map(|it| line(&format!("  {}", it.label), &it.cells, &widths)),
            );
        }
        Some(out)
    }

    /// A table for each section, or several where its figures don't fit in `width`.
    pub fn in_rows(&self, width: usize) -> String {
        let (shared, differing): (Vec<_>, Vec<_>) =
            self.titles.iter().partition(|cells| cells.iter().all(|cell| *cell == cells[0]));
        let title = |parts: &[&Vec<String>], run: usize| {
            parts.iter().map(|cells| cells[run].as_str()).collect::<Vec<_>>().join(", ")
        };
        let names: Vec<String> =
            (0..self.runs()).map(|run| format!("  {}", title(&differing, run))).collect();
        let mut out = text::wrap(&title(&shared, 0), width, "") + "\n";
        for Section { heading, figures } in &self.sections {
            out.extend(["\n", heading]);
            let mut rest = &figures[..];
            while !rest.is_empty() {
                let mut widths = vec![widest(&names)];
                for figure in rest {
                    let needed = widest(figure.cells.iter().chain([&figure.label]));
                    let used: usize = widths.iter().map(|it| it + GAP).sum();
                    if widths.len() > 1 && used + needed > width {
                        break;
                    }
                    widths.push(needed);
                }
                let shown;
                (shown, rest) = rest.split_at(widths.len() - 1);
                out += "\n";
                out += &line("", shown.iter().map(|figure| &figure.label), &widths);
                for (run, name) in names.iter().enumerate() {
                    out += &line(name, shown.iter().map(|figure| &figure.cells[run]), &widths);
                }
            }
        }
        out.trim_start().to_owned()
    }
}

fn widest<'a>(cells: impl IntoIterator<Item = &'a String>) -> usize {
    cells.into_iter().map(|cell| text::width(cell)).max().unwrap_or(0)
}

fn line<'a>(label: &str, cells: impl IntoIterator<Item = &'a String>, widths: &[usize]) -> String {
    let cells =
        cells.into_iter().zip(&widths[1..]).map(|(cell, width)| text::pad(cell, width + GAP));
    let line: String = once(text::pad(label, widths[0] + GAP)).chain(cells).collect();
    format!("{}\n", line.trim_end())
}
