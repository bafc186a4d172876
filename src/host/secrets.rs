//! The codes and tokens that let people in. They come from `rand`'s secure generator, which the system
//! seeds, and never from a game's seed.

use std::fmt;

use serde::{Deserialize, Serialize};

/// No two of these look alike, in either letter case.
const CODE_CHARACTERS: &[u8] = b"23478acdefhjkmnpqrtwxy";
const CODE_LENGTH: usize = 6;

/// What follows the address in a table's link.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

impl Code {
    pub fn random() -> Self {
        let character =
            |_| char::from(CODE_CHARACTERS[rand::random_range(0..CODE_CHARACTERS.len())]);
        Self((0..CODE_LENGTH).map(character).collect())
    }

    /// Letter case doesn't count, since phones change it.
    pub fn parse(written: &str) -> Option<Self> {
        let is_code = written.len() == CODE_LENGTH
            && written.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_code.then(|| Self(written.to_ascii_lowercase()))
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        Self::parse(&written).ok_or("a table's code is six letters or digits")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The key to a seat, or to the host's page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(u128);

impl Token {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn parse(written: &str) -> Option<Self> {
        let token = Self(u128::from_str_radix(written, 16).ok()?);
        (token.to_string() == written).then_some(token)
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        Self::parse(&written).ok_or("a token is 32 hexadecimal digits")
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
