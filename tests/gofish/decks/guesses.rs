//! The game that a list becomes with no option, and the options that correct it.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::lists::cards;
use super::print::SVG;
use crate::support::{Folder, events_of, list, stacked_save};

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The books, as in `dog=Hund cat=Katze`, `Fruit:apple=pear=plum` or, for pairs, `dog cat`.
pub fn books(folder: &Folder, arguments: &str) -> String {
    let keys: Value = toml::from_str(&folder.run(&format!("show {arguments}")).ok().out).unwrap();
    let is_families = keys["book"]["by"] == "family";
    let mut books: IndexMap<String, Vec<String>> = IndexMap::new();
    for card in list(&keys["deck"]["cards"]) {
        let book = text(&card[if is_families { "family" } else { "row" }]);
        books.entry(book).or_default().push(text(&card["name"]));
    }
    let written = books.iter().map(|(book, names)| {
        if is_families { format!("{book}:{}", names.join("=")) } else { names.join("=") }
    });
    written.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_books(cases: &[(&str, &str)]) {
    for (written, expected) in cases {
        let folder = Folder::new().with("w.txt", written);
        assert_eq!(books(&folder, "w.txt"), *expected, "{written}");
    }
}

#[test]
fn a_word_matches_its_meaning_whatever_stands_between_or_around_them() {
    let rows = [("dog", "Hund"), ("ice-cream", "Eis"), ("hen", "Huhn"), ("cow", "Kuh")];
    let tops_and_lines = [
        ("", "L - R"),
        ("", "L – R"),
        ("", "L—R"),
        ("", "L=R"),
        ("", "L: R"),
        ("", "L | R"),
        ("", "L -> R"),
        ("", "L ~ R"),
        ("", "L / R"),
        ("", "L     R"),
        ("", "L.......R"),
        ("", "L (R)"),
        ("", "L\nR\n"),
        ("", "L;R\t"),
        ("", "N. **L** – R"),
        ("Spanish - Week 3\n", "L - R"),
        ("da,word,translation\n", "m,L,R"),
        ("", "N. L - R"),
        ("", "N)\tL\tR"),
        ("", "• L: R"),
        ("", "- L - R"),
        ("", "N,L,R"),
        ("Week 3 words\n\n", "L - R"),
        ("en,de\n", "L,R"),
        ("Ours,Theirs\nEnglish,German\n", "L,R"),
        ("id,English,German,Example sentence,audio,tags\n", "N,L,R,The L is here,L.mp3,tN"),
        ("Notes;Word;Meaning\n", "see N;L;R"),
        ("# Animals\n| English | German |\n|---|---|\n", "| L | R |"),
        ("English,German\nPets,\n", "L,R"),
        ("#separator:Colon\n", "L:R"),
        ("#mine\n#separator:tab\n#tags column:3\n", "L\tR\tfarmN"),
        ("#separator:tab\n#html:true\n", "<b>L</b>\t<div>R</div>&nbsp;[sound:L.mp3]"),
        ("", "\u{202b}L\u{202c},\u{2067}R\u{2069}"),
    ];
    for (top, line) in tops_and_lines {
        let fill = |(number, (left, right)): (usize, (&str, &str))| {
            let part = |c: char| match c {
                'L' => left.to_owned(),
                'R' => right.to_owned(),
                'N' => number.to_string(),
                c => c.to_string(),
            };
            line.chars().map(part).collect::<String>() + "\n"
        };
        let written = top.to_owned() + (1..).zip(rows).map(fill).collect::<String>().as_str();
        assert_books(&[(&written, "dog=Hund ice-cream=Eis hen=Huhn cow=Kuh")]);
    }
}

#[test]
fn numbers_articles_and_letter_case_are_part_of_a_match() {
    assert_books(&[
        ("Question,Answer\n7 × 2,14\n7 × 3,21\n", "7 × 2=14 7 × 3=21"),
        ("7 - 2 = 5\n9 - 1 = 8\n", "7 - 2=5 9 - 1=8"),
        ("Number,French\n1,un\n2,deux\n3,trois\n", "1=un 2=deux 3=trois"),
        ("1:30 - half past one\n2:00 - two\n", "1:30=half past one 2:00=two"),
        ("dog\t\tHund\nhorse\tPferd\ncow\t\tKuh\n", "dog=Hund horse=Pferd cow=Kuh"),
        ("big - groß, dick\nsmall - klein, kurz\n", "big=groß, dick small=klein, kurz"),
        ("English,Article,German\ndog,der,Hund\ncat,die,Katze\n", "dog=der Hund cat=die Katze"),
        ("French,Article,English\neau,l',water\npain,le,bread\n", "l'eau=water le pain=bread"),
        ("Color,Spanish\nred,rojo\nblue,azul\n", "red=rojo blue=azul"),
        ("family,die Familie\nmother,die Mutter\n", "family=die Familie mother=die Mutter"),
        ("1/2 = 0,5\n1/4 = 0,25\n", "1/2=0,5 1/4=0,25"),
        ("1. = erste\n2. = zweite\n", "1.=erste 2.=zweite"),
        ("apple 사과\nbanana 바나나\n", "apple=사과 banana=바나나"),
        ("jp;kana;romaji;en\n会う;あう;au;meet\n青;あお;ao;blue\n", "会う=meet 青=blue"),
        ("cat, hat, bat, mat\ndog, log, fog, hog\n", "cat=hat=bat=mat dog=log=fog=hog"),
        ("A,a\nB,b\n", "A=a B=b"),
        ("hot,cold\ncold,hot\nup,down\n", "hot=cold up=down"),
        (
            "English,French\nbread,pain\npain,douleur\n",
            "bread=pain (French) pain (English)=douleur",
        ),
    ]);
}

#[test]
fn one_column_is_pairs_of_every_word() {
    assert_books(&[
        ("1. dog\n2. cat\n3. hen\n", "dog cat hen"),
        ("Spellings\n1) dog\n2) cat\n3) hen\n", "dog cat hen"),
        ("good morning\nthank you\nname\nteacher\n", "good morning thank you name teacher"),
        ("Pets:\ndog\ncat\nFarm:\nhen\n", "dog cat hen"),
        ("1.5\n2.5\n3.5\n4.5\n", "1.5 2.5 3.5 4.5"),
        ("1/2\n1/3\n1/4\n1/5\n", "1/2 1/3 1/4 1/5"),
        ("7 - 2\n8 - 3\n9 - 1\n5 - 4\n", "7 - 2 8 - 3 9 - 1 5 - 4"),
        ("don't\ncan't\nwon't\nisn't\n", "don't can't won't isn't"),
        ("-ing\n-ed\n-ly\n-er\n", "-ing -ed -ly -er"),
        ("<p>\n<ul>\n<em>\n", "<p> <ul> <em>"),
        ("Set,Word\n1,and\n1,are\n2,a\n", "and are a"),
    ]);
}

#[test]
fn families_are_found_in_each_layout() {
    let layouts = [
        "Fruit: fig, pear, plum\nPets: dog, cat, rat\nJobs: vet, cook, spy\n",
        "Fruit:\nfig\npear\nplum\nPets:\ndog\ncat\nrat\nJobs:\nvet\ncook\nspy\n",
        "Fruit\nfig\npear\nplum\n\nPets\ndog\ncat\nrat\n\nJobs\nvet\ncook\nspy\n",
        "Fruit: fig\tpear\tplum\nPets: dog\tcat\trat\nJobs: vet\tcook\tspy\n",
        "Fruit,Pets,Jobs,Remarks\nfig,dog,vet,ok\npear,cat,cook,ok\nplum,rat,spy,new\n",
        "Fruit,fig,pear,plum\nPets,dog,cat,rat\nJobs,vet,cook,spy\n",
        "Fruit,Pets,Jobs\nfig,dog,vet\npear,cat,cook\nplum,rat,spy\n",
        "Family,Name\nFruit,fig\n,pear\n,plum\nPets,dog\n,cat\n,rat\nJobs,vet\n,cook\n,spy\n",
        "Topic,Word\nFruit,\n,fig\n,pear\n,plum\nPets,\n,dog\n,cat\n,rat\nJobs,\n,vet\n,cook\n,spy\n",
    ];
    for written in layouts {
        assert_books(&[(written, "Fruit:fig=pear=plum Pets:dog=cat=rat Jobs:vet=cook=spy")]);
    }
    let coded = "id;code;name\nc0;1A;Mint\nc1;1B;Arch\nc2;1C;Kali\nc3;2A;Slax\nc4;2B;Puppy\n";
    assert_books(&[(coded, "1:Mint=Arch=Kali 2:Slax=Puppy")]);
}

#[test]
fn a_reading_goes_with_its_word_and_can_be_typed() {
    let folder =
        Folder::new().with("w.csv", "Hanzi,Pinyin,English\n猫,māo,cat\n狗,gǒu,dog\n马,mǎ,horse\n");
    assert_eq!(
        list(&cards(&folder, "w.csv"))[..2],
        [json!({ "name": "猫", "reading": "māo", "row": 1 }), json!({ "name": "cat", "row": 1 })]
    );
    stacked(&folder, "Ann = ['猫', 'dog'], Bob = ['cat', 'horse']", "bob mao", 1);
    folder.run("print w.csv -o -").ok().says("<bdi>māo</bdi>").complains("猫 ↔ cat");
    stacked_save(&folder, "w.csv", &[("Ann", "猫 dog"), ("Bob:random", "马 狗")], "");
    folder.run("play --resume game.json").ok().says("猫 (māo)");
}

/// Ann makes one move, and must then have so many points.
#[track_caller]
fn stacked(folder: &Folder, hands: &str, line: &str, points: u32) {
    let test = format!(
        "name = 't'\nhands = {{ {hands} }}\nmoves = ['{line}']\nexpect.points.Ann = {points}"
    );
    folder.write("t.toml", format!("extends = 'w.csv'\n[[tests]]\n{test}"));
    folder.run("check t.toml --games 0").ok().says("1 test");
}

#[test]
fn either_sum_matches_either_answer_but_not_the_other_sum() {
    let folder =
        Folder::new().with("w.csv", "Question,Answer\n2 × 6,12\n3 × 4,12\n2 × 8,16\n4 × 4,16\n");
    for (hands, line, points) in [
        ("Ann = ['2 × 6'], Bob = ['12', '16']", "ask Bob 2 × 6", 1),
        ("Ann = ['3 × 4'], Bob = ['12', '16']", "ask Bob 3 × 4", 1),
        ("Ann = ['12'], Bob = ['3 × 4', '16']", "ask Bob 12", 1),
        ("Ann = ['2 × 6'], Bob = ['3 × 4', '16']", "ask Bob 2 × 6", 0),
        ("Ann = ['12'], Bob = ['12', '16']", "ask Bob 12", 0),
    ] {
        stacked(&folder, hands, line, points);
    }
    for game in folder.logged("w.csv --games 20 --seed 1") {
        let books = events_of(&game, "book");
        assert_eq!(books.len(), 4);
        assert!(books.iter().all(|book| book["cards"].to_string().matches('×').count() == 1));
    }
}

#[test]
fn letter_case_tells_two_cards_apart_when_typed_and_when_saved() {
    let folder = Folder::new().with("w.csv", "Sie,you\nsie,she\nArm,arm\nWeg,way\n");
    let hands = "Ann = ['Sie', 'sie'], Bob = ['she', 'way']";
    stacked(&folder, hands, "Bob, any sie?", 1);
    stacked(&folder, hands, "ask Bob Sie", 0);
    stacked(&folder, "Ann = ['arm'], Bob = ['Arm', 'way']", "bob arm", 1);

    let words = ["Sie", "sie", "Arm", "arm", "you", "she", "Weg", "way"]
        .map(|word| format!("ask Marlin {word}\n"));
    let lines = words.concat().repeat(8) + "save game.json\n";
    folder.typing("play w.csv --players 2 --seed 1", lines).ok();
    folder.run("replay game.json").ok().says("Game over");
}

#[test]
fn a_picture_is_on_one_card_of_a_match_and_its_name_tells_nothing() {
    let mut folder = Folder::new()
        .with("both.csv", "English,German,image\ndog,Hund,art/dog.svg\ncat,Katze,art/big_cat.svg\n")
        .with("one.csv", "German,Picture\nHund,art/dog.svg\nKatze,art/big_cat.svg\n")
        .with("lost.csv", "German,Picture\nHund,dog.png\nKatze,cat.png\n");
    for name in ["dog", "big_cat"] {
        folder = folder.with(&format!("art/{name}.svg"), SVG);
    }
    assert_eq!(
        list(&cards(&folder, "both.csv"))[..2],
        [
            json!({ "name": "dog", "image": "art/dog.svg", "row": 1 }),
            json!({ "name": "Hund", "row": 1 })
        ]
    );
    for (list, words) in [
        ("one.csv", ["Hund", "Katze"]),
        ("art", ["big cat", "dog"]),
        ("./art/", ["big cat", "dog"]),
    ] {
        let unnumbered = books(&folder, list).replace(['1', '2'], "N");
        assert_eq!(unnumbered, format!("{}=picture N {}=picture N", words[0], words[1]));
        let page = folder.run(&format!("print {list} -o -")).ok().out;
        assert_eq!([page.matches("<img ").count(), page.matches("class=\"name\"").count()], [2, 2]);
        folder.run(&format!("check {list} --games 5")).ok();
    }
    folder.run("print lost.csv").ok().complains("left out `Picture`, as its pictures aren't there");

    folder.typing("play art --players 2", "save game.json\n").ok();
    folder.run("new mine --from art").ok();
    assert_eq!(books(&folder, "mine.toml"), books(&folder, "art"));
    std::fs::remove_dir_all(folder.path("art")).unwrap();
    folder.run("play --resume game.json").ok();
}

#[test]
fn counts_are_made_even_and_not_doubled() {
    let folder = Folder::new().with("w.csv", "name,Qty\nOtter,2\nNewt,1\nToad,4\nEel,3\n");
    let copies: Value =
        list(&cards(&folder, "w.csv")).iter().map(|card| card["copies"].clone()).collect();
    assert_eq!(copies, json!([2, 2, 4, 4]));
    folder.run("print w.csv").ok().says("12 cards").complains("one more of `Newt` and `Eel`");
}

#[test]
fn the_note_names_all_that_is_left_out_and_an_option_that_works() {
    let written = "Unit 4,,,\n\nEnglish,German,French,Notes\nPets,,,\ndog,Hund,chien,easy\n\
                   cat,Katze,chat,hard\ndog,Hund,chien,again\nhen,Huhn,poule,new\n";
    let folder = Folder::new().with("w.csv", written);
    folder
        .run("rules w.csv")
        .ok()
        .complains("3 matches of `English` with `German`, such as dog ↔ Hund")
        .complains("left out `French` and `Notes`")
        .complains("left out row 1 as a title")
        .complains("left out row 4 for having no match")
        .complains("left out row 7 for repeating an earlier row")
        .complains("add --columns English,French");
    assert_eq!(books(&folder, "w.csv --columns English,French"), "dog=chien cat=chat hen=poule");
}

#[test]
fn one_option_corrects_a_guess_on_every_command() {
    let rows = "dog,Hund,Pets\ncat,Katze,Pets\nrat,Ratte,Pets\nfig,Feige,Fruit\npear,Birne,Fruit\nplum,Pflaume,Fruit\n";
    let folder = Folder::new()
        .with("w.csv", format!("English,German,Topic\n{rows}"))
        .with("w.txt", "dog und Hund\ncat und Katze\nhen und Huhn\n")
        .with("r.toml", "extends = 'spanish-animals'\ndeal.cards = 1\ndeck.cards = 'w.txt'");
    for (arguments, expected) in [
        ("w.csv --columns 2", "Hund Katze Ratte Feige Birne Pflaume"),
        ("w.csv --game pairs", "dog cat rat fig pear plum"),
        ("w.csv --game families", "Pets:dog=cat=rat Fruit:fig=pear=plum"),
        (
            "w.csv --game families --columns german,topic",
            "Pets:Hund=Katze=Ratte Fruit:Feige=Birne=Pflaume",
        ),
        ("w.txt --separator ' und '", "dog=Hund cat=Katze hen=Huhn"),
        ("w.txt --set deck.separator=und", "dog=Hund cat=Katze hen=Huhn"),
        ("r.toml --separator und", "dog=Hund cat=Katze hen=Huhn"),
    ] {
        assert_eq!(books(&folder, arguments), expected, "{arguments}");
    }
    for command in ["check", "print", "rules", "watch", "simulate --games 1", "play"] {
        folder.run(&format!("{command} w.csv --columns German")).ok().complains("Hund ↔ Hund");
    }
    folder.run("new mine --from w.csv --game families").ok();
    assert_eq!(books(&folder, "mine.toml"), books(&folder, "w.csv --game families"));
    folder
        .typing("play w.csv --game families", "save game.json\nreload\nrules\n")
        .ok()
        .says("family");
    folder.typing("play --resume game.json", "reload\nrules\n").ok().says("family");
}

#[test]
fn an_option_that_cannot_work_says_why() {
    let folder = Folder::new()
        .with("w.csv", "English,German\ndog,Hund\ncat,Katze\n")
        .with("one.txt", "dog\ncat\n");
    for (arguments, cause) in [
        ("w.csv --columns English,Germn", "did you mean `German`?"),
        ("w.csv --columns 3", "has no column `3`"),
        ("w.csv --columns 1,English", "named twice"),
        ("w.csv --game pairs --columns 1,2", "from one column"),
        ("w.csv --game families", "has no families"),
        ("w.csv --sheet 2", "only for a workbook"),
        ("one.txt --game matches", "give it as `--separator`"),
        ("standard --columns 1", "only for a list"),
    ] {
        folder.run(&format!("play {arguments}")).exits(2).complains(cause);
    }
}

#[test]
fn a_short_family_and_a_last_and_are_read_as_they_were_meant() {
    assert_books(&[(
        "Poles: north, south\nPets: dog, cat, and fish\nFruit: fig, pear, plum\n",
        "Poles:north=south Pets:dog=cat=fish Fruit:fig=pear=plum",
    )]);
}

#[test]
fn two_columns_are_families_if_that_is_asked_for() {
    let folder = Folder::new().with("w.csv", "Living,Nonliving\ntree,rock\ndog,cup\nbee,car\n");
    let expected = "Living:tree=dog=bee Nonliving:rock=cup=car";
    assert_eq!(books(&folder, "w.csv --game families"), expected);
}

#[test]
fn any_list_of_five_matches_or_more_seats_four() {
    for matches in 5..=15 {
        let rows: Vec<String> = (0..matches).map(|row| format!("left{row},right{row}")).collect();
        Folder::new().with("w.csv", rows.join("\n")).run("rules w.csv --players 4").ok();
    }
}
