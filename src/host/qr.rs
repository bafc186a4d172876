//! A link as a QR code, for a terminal or a page.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use maud::{Markup, html};
use qrcodegen::QrCodeEcc;

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// These two are the same under every terminal's theme.
const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);

pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    pub fn of(link: &str) -> Self {
        let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low);
        Self(code.expect("an address is limited to far less than a code can hold"))
    }

    /// Two rows of modules to a line. The light ones are drawn, so that without color it still
    /// suits a dark terminal.
    pub fn to_text(&self) -> String {
        let style = Style::new().fg_color(Some(WHITE.into())).bg_color(Some(BLACK.into()));
        let span = -QUIET_ZONE..self.0.size() + QUIET_ZONE;
        let mut lines = Vec::new();
        for y in span.clone().step_by(2) {
            let block = |x| match (self.0.get_module(x, y), self.0.get_module(x, y + 1)) {
                (false, false) => '█',
                (false, true) => '▀',
                (true, false) => '▄',
                (true, true) => ' ',
            };
            lines
                .push(format!("  {style}{}{style:#}", span.clone().map(block).collect::<String>()));
        }
        lines.join("\n")
    }

    /// A screen reader passes over it, and reads the link that is written beside it.
    pub fn to_svg(&self) -> Markup {
        let size = self.0.size();
        let mut path = String::new();
        for y in 0..size {
            for x in (0..size).filter(|x| self.0.get_module(*x, y)) {
                write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok();
            }
        }
        let width = size + 2 * QUIET_ZONE;
        html! {
            svg.qr viewBox={ "0 0 " (width) " " (width) } aria-hidden="true" {
                rect width=(width) height=(width) fill="#fff" {}
                path d=(path) fill="#000" shape-rendering="crispEdges" {}
            }
        }
    }
}
