//! The sizes of paper and of cards, in millimeters.

#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CardSize {
    Poker,
    Large,
    Small,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ink {
    Full,
    /// Black on white.
    Low,
}

/// How the cards are arranged on paper.
#[derive(Debug, Clone, Copy)]
pub struct PageLayout {
    pub paper: Paper,
    pub size: CardSize,
    /// Whether each page of cards is followed by one of their backs.
    pub backs: bool,
    /// How many times the deck is printed. Each starts a new sheet.
    pub sets: usize,
    pub ink: Ink,
}

impl PageLayout {
    /// How many cards go across a page, on either paper. The same number go down it.
    pub fn across(self) -> usize {
        match self.size {
            CardSize::Poker => 3,
            CardSize::Large => 2,
            CardSize::Small => 4,
        }
    }

    pub fn cards_per_page(self) -> usize {
        self.across().pow(2)
    }

    pub fn sheets(self, cards: usize) -> usize {
        self.sets * cards.div_ceil(self.cards_per_page())
    }

    pub fn paper_name(self) -> &'static str {
        match self.paper {
            Paper::A4 => "A4",
            Paper::Letter => "Letter",
        }
    }

    /// The page size, and the variables that `style.css` uses but doesn't define.
    pub(super) fn css(self) -> String {
        let (page_width, page_height) = match self.paper {
            Paper::A4 => (210.0, 297.0),
            Paper::Letter => (215.9, 279.4),
        };
        let (width, height) = match self.size {
            CardSize::Poker => (63, 88),
            CardSize::Large => (88, 126),
            CardSize::Small => (44, 63),
        };
        format!(
            "@page {{ size: {}; margin: 0 }}\n\
             :root {{ --page-width: {page_width}mm; --page-height: {page_height}mm; \
             --width: {width}mm; --height: {height}mm; --across: {} }}\n",
            self.paper_name(),
            self.across()
        )
    }
}
