//! What a heading says of its column, and the little words that show what a column holds.

use crate::deck::headings::LANGUAGES;
use crate::text;

/// Where a heading has several words, the kind that comes first here wins: `German example` is a
/// supplement.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    /// Bookkeeping, which is never played.
    Aside,
    Count,
    Picture,
    Article,
    /// It is played only if there is nothing better.
    Supplement,
    Reading,
    Family,
    /// It sorts the words, and may make families.
    Category,
    Color,
    /// It answers another column, however often its cells repeat.
    Meaning,
    Language,
    /// It holds the words to be learned.
    Word,
    /// It names the cards of a deck, whose other columns only describe them.
    Name,
    /// It only shows that its row is a header.
    Other,
}

const WORDS: [(Heading, &str); 15] = [
    (
        Heading::Aside,
        "# id guid uuid key index idx no nr n° row tag audio sound mp3 url link source frequency \
         freq rank points score difficulty page correct wrong created modified added learned status slug",
    ),
    (Heading::Count, "copies count qty quantity duplication amount anzahl cantidad quantité"),
    (Heading::Picture, "image img picture photo pic print emoji icon bild imagen foto"),
    (Heading::Article, "article artikel artículo gender genus genre género"),
    (
        Heading::Supplement,
        "example sentence usage context note remark comment hint mnemonic description plural \
         traditional synonym extra etymology beispiel beispielsatz exemple ejemplo notiz nota",
    ),
    (
        Heading::Reading,
        "reading pronunciation phonetic ipa pinyin jyutping zhuyin romaji furigana kana hiragana katakana romanization \
         romanisation transliteration transcription aussprache lautschrift",
    ),
    (Heading::Family, "family families familie famille familia quartet quartett"),
    (
        Heading::Category,
        "category categories group set suit topic theme type kind class pos speech faction lesson \
         unit chapter week level grade list deck section cefr jlpt hsk kategorie gruppe thema \
         lektion wortart catégorie leçon categoría tema",
    ),
    (Heading::Color, "color colour"),
    (
        Heading::Meaning,
        "meaning definition translation answer back gloss solution result product opposite antonym \
         bedeutung übersetzung antwort lösung traduction réponse définition significado traducción \
         respuesta",
    ),
    (Heading::Language, LANGUAGES),
    (
        Heading::Language,
        "bosnian brazilian georgian gujarati kurdish slovenian telugu zulu latein italienisch \
         russisch allemand espagnol francais espanol francés alemán ingles английский немецкий אנגלית",
    ),
    (
        Heading::Word,
        "word term vocabulary vocab spelling expression phrase front question prompt problem lemma \
         headword kanji hanzi character simplified wort vokabel begriff frage \
         mot palabra pregunta parola слово מילה",
    ),
    (Heading::Name, "name title card member nom nombre nome"),
    (
        Heading::Other,
        "number numeral digit value unicode letter symbol uppercase lowercase upper lower noun verb \
         adjective singular infinitive present past simple participle preterite base form country \
         capital state city date year fraction decimal percent target native foreign original",
    ),
];

/// They may stand between a heading's words.
const FILLERS: &str = "of in the part optional file side language my";

/// The same word in several languages, which makes a row of a list and not its header.
const TRANSLATIONS: [&str; 3] =
    ["family familie famille familia", "name nom nombre nome", "word wort mot palabra parola"];

/// These are common words too, so one of them alone doesn't make a header.
const EVERYDAY: &str = "family familie famille familia back front answer question color colour set \
    group number no key page note sound picture photo letter country city date year present past \
    week class list kind type lesson example problem state form source point count link row rank \
    capital simple base value result reading sentence speech grade level unit topic suit print";

const LANGUAGE_CODES: &str = "ar cs da de el en es fa fi fr he hi hu id it ja jp ko la nl no pl pt \
    ro ru sv th tr uk vi zh cn eng deu ger fra fre spa esp ita por rus jpn chi";

const ARTICLES: &str = "der die das le la l' l’ les un une el los las una il lo gli de het en ett \
    o a os as an the to";

fn has(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

fn of_word(word: &str) -> Option<Heading> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let found = WORDS.iter().find(|(_, words)| has(words, word) || has(words, singular));
    found.map(|(heading, _)| *heading)
}

fn words(heading: &str) -> Vec<String> {
    let folded = text::fold(heading);
    let parts = folded.split(|c: char| !c.is_alphabetic() && !"#°".contains(c));
    parts.filter(|word| !word.is_empty() && !has(FILLERS, word)).map(str::to_owned).collect()
}

impl Heading {
    pub fn of(heading: &str) -> Option<Self> {
        if is_language_code(heading) && !text::same(heading, "id") && !text::same(heading, "no") {
            return Some(Self::Language);
        }
        words(heading).iter().filter_map(|word| of_word(word)).min()
    }
}

/// Whether a cell is made of headings' words alone.
pub fn is_heading(cell: &str) -> bool {
    let words = words(cell);
    !words.is_empty() && words.iter().all(|word| of_word(word).is_some())
}

pub fn is_everyday_word(cell: &str) -> bool {
    let word = text::fold(cell);
    has(EVERYDAY, &word) || has(EVERYDAY, word.trim_end_matches('s'))
}

pub fn are_translations(first: &str, second: &str) -> bool {
    let cells = [first, second].map(text::fold);
    TRANSLATIONS.iter().any(|words| cells.iter().all(|cell| has(words, cell)))
}

pub fn is_language_code(cell: &str) -> bool {
    let code = cell.split(['-', '_']).next().unwrap_or_default();
    cell.len() <= "zh-Hant".len() && has(LANGUAGE_CODES, &text::fold(code))
}

pub fn is_article(cell: &str) -> bool {
    cell.split('/').all(|word| has(ARTICLES, &text::fold(word)))
}

pub fn is_english(heading: &str) -> bool {
    words(heading).iter().any(|word| has("english en eng englisch anglais inglés", word))
}
