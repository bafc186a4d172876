### Hebrew. A model translated this from en.ftl, which has the notes on each message.

language-name = עברית

## Lists and numbers

list-and = { $initial ->
    [other] { $most } ו{ $last }
   *[latin] { $most } ו-{ $last }
}
list-or = { $most } או { $last }
list-more = עוד { $count }
label = { $label }:
quoted = "{ $words }"
number-range = { $least } עד { $most }
cards = { $count ->
    [one] קלף אחד
   *[other] { $count } קלפים
}
points = { $count ->
    [one] { $one } { $number }
   *[other] { $number } { $several }
}
books = { $count ->
    [one] { $one } { $count }
   *[other] { $count } { $several }
}
picks-up-to = { $cards } לכל היותר
picks-between = { $least } עד { $cards }
you = את/ה

## Cards

rank = { $rank ->
    [ace] אס
    [two] שתיים
    [three] שלוש
    [four] ארבע
    [five] חמש
    [six] שש
    [seven] שבע
    [eight] שמונה
    [nine] תשע
    [ten] עשר
    [jack] נסיך
    [queen] מלכה
   *[king] מלך
}
ranks = { $rank ->
    [ace] אסים
    [jack] נסיכים
    [queen] מלכות
    [king] מלכים
   *[other] { rank }
}
suit = { $suit ->
    [clubs] תלתן
    [diamonds] יהלום
    [hearts] לב
   *[spades] עלה
}
card-color = { $color ->
    [red] אדום
   *[black] שחור
}
french-card = { $rank ->
    [queen] מלכת
   *[other] { rank }
} { suit }
the-french-card = { french-card }
all-four = { $rank ->
    [ace] ארבעה אסים
    [jack] ארבעה נסיכים
    [queen] ארבע מלכות
    [king] ארבעה מלכים
   *[other] ארבעה קלפי { rank }
}
several-of-a-rank = { $count ->
    [2] { $rank ->
        [queen] שתי
       *[other] שני
    }
   *[3] { $rank ->
        [queen] שלוש
       *[other] שלושה
    }
} { $rank ->
    [ace] { ranks }
    [jack] { ranks }
    [queen] { ranks }
    [king] { ranks }
   *[other] קלפי { rank }
} ({ $suits })
wanted-rank = { ranks }
wanted-rank-of-color = { $rank ->
    [ace] { ranks } { $color ->
        [red] אדומים
       *[black] שחורים
    }
    [jack] { ranks } { $color ->
        [red] אדומים
       *[black] שחורים
    }
    [queen] { ranks } { $color ->
        [red] אדומות
       *[black] שחורות
    }
    [king] { ranks } { $color ->
        [red] אדומים
       *[black] שחורים
    }
   *[other] { ranks } { card-color }
}
wanted-phrase = { quoted }
named-card = { $shape ->
    [noun] { $name }
    [title] { $name }
   *[words] "{ $name }"
}
copies-of-card = { $count } קלפי "{ $name }"
unseen-cards = { $count ->
    [one] קלף
   *[other] { $count } קלפים
}

## Words that many rulesets use. A ruleset's own translation comes before these.

book-one = { $kind ->
    [four] רביעייה
    [pair] זוג
    [family] משפחה
   *[other] סדרה
}
book-several = { $kind ->
    [four] רביעיות
    [pair] זוגות
    [family] משפחות
   *[other] סדרות
}
book-a = { $kind ->
    [other] { $book }
   *[book] { book-one }
}
common-pond = בריכה
common-discards = זרוקים
common-point = נקודה
common-points = נקודות
common-miss = לך לדוג!
common-joker = ג'וקר
common-rank = ערך
common-suit = צורה
common-color = צבע
common-value = שווי
common-family = משפחה
common-player = שחקן
common-families-summary = אוספים משפחות שלמות, קלף אחרי קלף.
common-matches-summary = אומרים איזה קלף יש ביד, ומבקשים את הקלף שמתאים לו.
common-pairs-summary = מבקשים קלף כמו זה שביד, ואוספים זוגות.
common-shared-answers = לחלק מהקלפים יש כמה קלפים מתאימים, וכל אחד מהם טוב. ברגע שיש ביד שני קלפים מתאימים, מראים אותם ומורידים לשולחן. כל זוג שווה נקודה אחת.
title-with = { $game } ({ $extras })

## The story

story-ask = { $who ->
    [you] ביקשת מ-{ $target } { $wanted }.
    [to-you] { $player } רוצה ממך { $wanted }.
   *[other] { $player } רוצה מ-{ $target } { $wanted }.
}
story-ask-everyone = { $who ->
    [you] ביקשת מכולם { $wanted }.
   *[other] { $player } רוצה מכולם { $wanted }.
}
story-ask-aloud = { $who ->
    [you] שאלת: "{ $words }"
   *[other] { $player }: "{ $words }"
}
story-ask-someone-aloud = { $who ->
    [you] שאלת את { $target }: "{ $words }"
    [to-you] { $player } פונה אליך: "{ $words }"
   *[other] { $player } פונה אל { $target }: "{ $words }"
}
everyone = מישהו
story-says = { $who ->
    [you] אמרת: "{ $words }"
   *[other] { $player }: "{ $words }"
}
story-unanswered = הבקשה נשארת בלי תשובה.
story-dealt = { $who ->
    [you] קיבלת בחלוקה { $cards }.
   *[other] { $player } מקבל/ת בחלוקה { $cards }.
}
story-hand-over = { $who ->
    [you] מסרת { $cards }.
   *[other] { $player } מוסר/ת { $cards }.
}
story-draw = { $who ->
    [you] שלפת { $cards }.
   *[other] { $player } שולף/ת { $cards }.
}
story-refill = { $who ->
    [you] שלפת { $cards } להשלמת היד.
   *[other] { $player } שולף/ת { $cards } להשלמת היד.
}
story-give = { $who ->
    [you] נתת ל-{ $target } { $cards }.
    [to-you] קיבלת מ-{ $player } { $cards }.
   *[other] { $player } מעביר/ה אל { $target } { $cards }.
}
story-put-down = { $who ->
    [you] הנחת { $cards }.
   *[other] { $player } מניח/ה { $cards }.
}
story-add-to-book = { $who ->
    [you] הוספת { $cards } ל{ $book } של { $target }.
    [to-you] { $player } מוסיף/ה { $cards } ל{ $book } שלך.
   *[other] { $player } מוסיף/ה { $cards } ל{ $book } של { $target }.
}
story-add-to-own-book = { $who ->
    [you] הוספת { $cards } ל{ $book } שלך.
   *[other] { $player } מוסיף/ה { $cards } ל{ $book } שלו/ה.
}
story-take = { $who ->
    [you] לקחת { $cards } מהערימה "{ $pile }".
   *[other] { $player } לוקח/ת { $cards } מהערימה "{ $pile }".
}
story-put-on = { $who ->
    [you] הנחת { $cards } על הערימה "{ $pile }".
   *[other] { $player } מניח/ה { $cards } על הערימה "{ $pile }".
}
story-put-under = { $who ->
    [you] הנחת { $cards } מתחת לערימה "{ $pile }".
   *[other] { $player } מניח/ה { $cards } מתחת לערימה "{ $pile }".
}
story-put-back = { $who ->
    [you] החזרת { $cards } לערימה "{ $pile }".
   *[other] { $player } מחזיר/ה { $cards } לערימה "{ $pile }".
}
story-discard = { $who ->
    [you] זרקת { $cards }.
   *[other] { $player } זורק/ת { $cards }.
}
story-take-back = { $who ->
    [you] לקחת בחזרה { $cards }.
   *[other] { $player } לוקח/ת בחזרה { $cards }.
}
story-between-piles = מעבירים { $cards } מהערימה "{ $from }" { $end ->
    [on] לראש הערימה
    [under] לתחתית הערימה
   *[to] לערימה
} "{ $to }".
story-lucky = איזה מזל!
story-show = { $who ->
    [you] הראית { $cards }.
   *[other] { $player } מראה { $cards }.
}
story-nobody-holds = לאף אחד אין { $cards }.
story-lay = { $who ->
    [you] הורדת { $books }: { $list }.
   *[other] { $player } מוריד/ה { $books }: { $list }.
}
story-lay-alike = { $who ->
    [you] הורדת { $books } של קלפי "{ $name }".
   *[other] { $player } מוריד/ה { $books } של קלפי "{ $name }".
}
story-laid = { $who ->
    [you] הורדת { $list }.
   *[other] על השולחן אצל { $player }: { $list }.
}
story-nothing-to-ask = { $who ->
    [you] אין לך מה לבקש.
   *[other] ל-{ $player } אין מה לבקש.
}
story-move = { $who ->
    [you] הכרזת: "{ $label }".
   *[other] הכרזה של { $player }: "{ $label }".
}
story-answer = { $who ->
    [you] ענית: { $answer }
   *[other] { $player } עונה: { $answer }
}
answer-none = כלום
story-right = נכון!
story-wrong = זו לא התשובה.
story-no-reply = { $who ->
    [you] לא ידעת.
   *[other] { $player } לא יודע/ת.
}
story-pass = { $who ->
    [you] ויתרת על התור.
   *[other] { $player } מוותר/ת על התור.
}
story-shuffle = מערבבים את הערימה "{ $pile }".
story-take-book = { $who ->
    [you] לקחת { $books } מ-{ $target }.
    [to-you] { $player } לוקח/ת ממך { $books }.
   *[other] { $player } לוקח/ת { $books } מ-{ $target }.
}
story-gain = { $who ->
    [you] הרווחת { $points }.
   *[other] { $player } מרוויח/ה { $points }.
}
story-lose = { $who ->
    [you] הפסדת { $points }.
   *[other] { $player } מפסיד/ה { $points }.
}
story-whisper = אל { $player }: { $words }
story-out-of-game = { $who ->
    [you] יצאת מהמשחק.
   *[other] { $player } מחוץ למשחק.
}
story-out-of-deal = { $who ->
    [you] יצאת מהסיבוב הזה.
   *[other] { $player } מחוץ לסיבוב הזה.
}
story-deal-over = סיבוב { $deal } נגמר.
story-points-so-far = { $noun } עד עכשיו: { $scores }.
story-deals = { $who ->
    [you] תורך לחלק.
   *[other] התור של { $player } לחלק.
}
story-phase = מתחיל השלב "{ $phase }".
story-undone = מאז שהסתכלת בפעם האחרונה, מהלך הוחזר אחורה.
story-unfinished = { $who ->
    [you] המשחק עוד לא נגמר. עכשיו תורך.
   *[other] המשחק עוד לא נגמר. עכשיו התור של { $player }.
}
ending-stalled = המשחק נתקע: הוא הגיע למספר המהלכים המרבי, ואין מנצחים.
ending-nobody = המשחק נגמר: אין מנצחים.
ending-winner = { $who ->
    [you] המשחק נגמר: ניצחת!
   *[other] המשחק נגמר: { $player } ניצח/ה!
}
ending-team = המשחק נגמר בניצחון קבוצתי: { $names }!
ending-shared = המשחק נגמר בניצחון משותף: { $names }!
ending-lost = { $who ->
    [you] המשחק נגמר: הפעם הפסדת.
   *[other] המשחק נגמר: הפעם { $player } הפסיד/ה.
}
ending-all-win = המשחק נגמר: כולם ניצחו ביחד!
ending-all-lose = המשחק נגמר: הפעם כולם הפסידו.

## The table

seat-you = { $player ->
    [Player] אני
   *[other] { $player } (אני)
}
seat-you-out = { $player ->
    [Player] אני (בחוץ)
   *[other] { $player } (אני, בחוץ)
}
seat-out = { $player } (בחוץ)
seat-spoken = מקום { $row }.
pile-empty = אין קלפים
hand-heading = היד שלך:
hand-empty = אין קלפים
hand-size = יש לך ביד { $cards }.
hand-needs = עוד צריך להשיג { $cards }.
hand-needs-briefly = (חסר: { $list })
table-team = קבוצה { $number } ({ $names }): { $cards }, { $points }
table-together = ביחד: { $cards }, { $points }
table-deal = סיבוב { $deal }
table-deal-of = סיבוב { $deal } מתוך { $deals }
table-deal-to = סיבוב { $deal }, משחקים עד { $points }
table-deal-of-to = סיבוב { $deal } מתוך { $deals } לכל היותר, משחקים עד { $points }

intro-players = { $count ->
    [one] שחקן אחד.
   *[other] { $count } שחקנים.
}
intro-players-seed = { $count ->
    [one] שחקן אחד, קוד ערבוב { $seed }.
   *[other] { $count } שחקנים, קוד ערבוב { $seed }.
}
intro-simulated = { $count ->
    [one] שחקן אחד, קוד ערבוב { $seed }, משחק { $number }.
   *[other] { $count } שחקנים, קוד ערבוב { $seed }, משחק { $number }.
}
intro-next = { $game ->
    [match] { $title }, תחרות { $number }.
   *[hand] { $title }, משחק { $number }.
}
intro-starter-wins = עם { $count } שחקנים, מי שמתחיל לא יכול להפסיד. כדאי לחלק בתורות, או לצרף עוד שחקן.
tip-unfinished = יש לך משחק שלא נגמר: אפשר להמשיך אותו עם `gofish play --resume`.
tip-other-games = יש עוד משחקים ב-`gofish list`, ועוד רמות: `--bots expert`.
games-won = { $game ->
    [match] ניצחונות בתחרויות: { $scores }.
   *[hand] ניצחונות: { $scores }.
}
games-won-and-lost = ניצחונות: { $won }. הפסדים: { $lost }.
dealt-from-seed = הקלפים חולקו לפי קוד הערבוב { $seed }.
after-game = אפשר להקליד `{ command-deal }` או `שוב` { $game ->
    [match] לתחרות הבאה
   *[hand] למשחק הבא
}, `{ command-review }` למבט לאחור, או `{ command-quit }`.
no-move-bots = המשחק נגמר לפני שהגיע תורך. הבוטים שיחקו אותו עד הסוף.
no-move-bots-again = המשחק נגמר לפני שהגיע תורך. הבוטים שיחקו אותו עד הסוף, כי מי שמקבל קלף מבקש שוב.
no-move-all-laid = המשחק נגמר עוד לפני המהלך הראשון: כל קלף השלים { $books } כבר בחלוקה.
no-move-hand-empty = { $who ->
    [you] המשחק נגמר עוד לפני המהלך הראשון: אחרי החלוקה לא נשארו לך קלפים, וזה מסיים את המשחק.
   *[other] המשחק נגמר עוד לפני המהלך הראשון: אחרי החלוקה לא נשארו ל-{ $player } קלפים, וזה מסיים את המשחק.
}
no-move-house-rule = המשחק נגמר עוד לפני המהלך הראשון: חוק הבית סיים אותו, או לא השאיר מהלך לאף אחד.
no-move-no-ask = המשחק נגמר עוד לפני המהלך הראשון: אחרי החלוקה לא היה לאף אחד מה לבקש.

## Refusals

refused-out-of-turn = זה לא התור שלך.
refused-stale = המשחק כבר התקדם מאז.
refused-fault = הייתה תקלה בחוק בית, ולכן המהלך לא בוצע.
refused-over = המשחק נגמר.
refused-answer-first = קודם צריך לענות על השאלה.
refused-not-offered = האפשרות הזאת לא זמינה עכשיו.
refused-empty-handed = אי אפשר לבקש כשאין לך קלפים.
refused-needs-target = צריך להגיד ממי מבקשים.
refused-goes-to-everyone = מבקשים מכולם בבת אחת, אז לא מציינים שם.
refused-yourself = אי אפשר לבקש מעצמך.
refused-no-cards = ל-{ $player } אין קלפים.
refused-sure-miss = בקשה שבטוח תיכשל מותרת רק אם יש קלף לשלוף, או אם יש לך עוד בקשה אפשרית.
refused-nobody-has-cards = לאף אחד אחר אין קלפים.
refused-teammate = { $player } בקבוצה שלך: צריך לבקש מהיריבים.
refused-not-neighbor = { $side ->
    [left] אפשר לבקש רק מ-{ $player }, משמאלך.
   *[right] אפשר לבקש רק מ-{ $player }, מימינך.
}
refused-count = צריך לבחור { $cards }.
refused-too-long = התשובה ארוכה מדי.
refused-family = כדי לבקש { $wanted } צריך שיהיה לך קלף עם { $attribute } זהה.
refused-not-your-card = צריך לבחור קלף משלך: אין לך { $wanted }.
refused-not-held = אפשר לבקש רק מה שיש לך ביד, ואין לך { $wanted }.
refused-no-match-left = לא ייתכן שיש לאחרים קלף שמתאים ל-{ $wanted }.
refused-all-out = כבר אין לאף אחד { $wanted }: הכול ירד לשולחן או יצא מהמשחק.
refused-own-card = כבר יש לך { $wanted }.
refused-hold-all = לאף אחד אחר אין { $wanted }: כל מה שנשאר נמצא אצלך.
refused-house-rule = חוק בית לא מרשה את הבקשה הזאת.

## Hints and reviews

hint-type = כדאי לנסות `{ $line }`.
hint-choose = כדאי לנסות "{ $label }".
hint-ask = כדאי לבקש מ-{ $target } { $wanted }.
hint-ask-everyone = כדאי לבקש מכולם { $wanted }.
hint-none = אין לך מהלך לעשות עכשיו.
hint-letter = התו הראשון בתשובה: "{ $letter }".
reason-guess = זה רק ניחוש, כי אין כאן על מה להסתמך.
reason-only-choice = אין אפשרות אחרת.
reason-advised = זו העצה של חוק הבית עצמו, ואולי היא רק ניחוש.
reason-about-even = לפי מה שראית, שום אפשרות אחרת לא נראית טובה יותר בבירור.
reason-looks-best = לפי מה שראית, זה אמור להשתלם לך יותר מכל אפשרות אחרת.
reason-moves-on = המשחק תקוע, וכך הוא יתקדם.
reason-held = לפי מה שראינו הקלף שם, אבל אולי חוק בית ירשה לא למסור אותו.
reason-sure-book = לפי מה שראינו, זו הצלחה בטוחה שתשלים { $books }.
reason-sure-hit = לפי מה שראינו, זו הצלחה בטוחה.
reason-least-harm = לשום בקשה אין סיכוי טוב להצליח, וזו הבקשה שתזיק הכי פחות.
reason-all-but-sure = לפי המקומות שבהם הקלפים עוד יכולים להיות, כמעט אי אפשר לפספס.
reason-likeliest = לבקשה הזאת יש הכי הרבה סיכוי להצליח, בערך { $percent }%.
reason-promising = כבר יש לך { $cards } בדרך להשלמת { $books }, והסיכוי להצליח הוא בערך { $percent }%.
reason-harmless = כך יש הכי פחות סיכוי להיתקע עם { $books }.
reason-matching = כך יש הכי הרבה סיכוי להשלים { $books }.

review-for = עבור { $player }:
review-too-early = הסיכום מגיע רק בסוף המשחק. בינתיים אפשר לנסות `{ command-hint }`.
review-no-slip = לפי מה שיכולת לראות, אף בחירה שלך לא הייתה גרועה בבירור מאחרת.
review-slip = בחרת "{ $made }". לפי מה שראית, היה עדיף בבירור לבחור "{ $better }".
review-no-miss = לפי מה שיכולת לראות, לא החמצת אף הצלחה בטוחה.
review-asked = ביקשת מ-{ $target } { $wanted }.
review-asked-everyone = ביקשת מכולם { $wanted }.
review-well-remembered = כך השלמת { $books }. איזה זיכרון!
review-hopeless = לזה לא היה סיכוי: כבר התברר של-{ $player } אין, ומאז לא נוסף לו/ה אף קלף.
review-better = אילו ביקשת מ-{ $target } { $wanted }, זה היה מצליח בוודאות.
review-better-everyone = אילו ביקשת { $wanted }, זה היה מצליח בוודאות.
review-would-have-made = זה היה משלים לך { $books }.
review-reply = ענית "{ $reply }".
review-no-reply = לא ידעת.
review-solution = התשובה היא "{ $solution }".
clue-asked = { $player } ביקש/ה קודם { $wanted }, סימן שהיה ביד קלף כזה.
clue-asked-in-family = { $player } ביקש/ה קודם { $wanted }, סימן שהיה ביד קלף מאותו סוג, ושאר האפשרויות נפסלו.
clue-given = { $who ->
    [you] קודם נתת ל-{ $target } { $cards }.
   *[other] { $target } קיבל/ה קודם מ-{ $player } { $cards }.
}
clue-taken = { $player } לקח/ה קודם { $cards }.
clue-shown = קודם ראינו אצל { $player } { $cards }.
clue-taken-back = { $player } הוריד/ה קודם { $cards }, ואחר כך הקלפים חזרו ליד.

## What may be typed

how-to-call = יש להקליד אחד מהמהלכים המוצעים. אפשר להוסיף את התשובות באותה שורה.
how-to-ask-later = בתורך אפשר להקליד בקשה, בצורה `{ command-ask } שם קלף`, או אחד מהמהלכים המוצעים.
how-to-ask = כדי לבקש, מקלידים `{ $line }`.
how-to-ask-or-say = כדי לבקש, מקלידים `{ $line }`, או `{ $sentence }`
spoken-ask = { $target }, יש לך { $wanted }?
spoken-ask-for-match = { $target }, יש לך קלף שמתאים ל-{ $wanted }?
tip-tab = המקש Tab משלים מילים.
tip-stuck = נתקעת? אפשר להקליד `{ command-hint }`, `{ command-rules }` או `{ command-help }`.
offer-asks = אפשר לבקש { $list }.
offer-moves = אפשר להקליד { $lines }.
offer-moves-too = אפשר גם להקליד { $lines }.
offer-moves-only = אי אפשר לבקש, אבל אפשר להקליד { $lines }.
answers-only = לחיצה על Enter בוחרת { $choice }
answers-or-decline = { $choices }; כדי לוותר: Enter או `{ $decline }`
answers-none = לחיצה על Enter כדי לא לבחור כלום
answers-typed = יש להקליד את התשובה, או `/{ command-hint }`
answers-cards = { $cards }, בשורה אחת, מתוך { $choices }
answers-cards-or-none = { $cards }, בשורה אחת, מתוך { $choices }; או `{ $decline }`
advice-cards = צריך לבחור מהרשימה { $cards }, למשל `{ $line }`.
advice-answer = אפשר לענות { $lines }, או להקליד `{ command-undo }`.
advice-reply = יש להקליד את התשובה. עד אז מוסיפים לוכסן לפני פקודה, למשל `/{ command-hint }` או `/{ command-quit }`.
advice-move = אפשר למשל להקליד `{ $line }`.
advice-help = אפשר גם להקליד `{ command-help }`.

unclear = לא הבנתי מה זה `{ $line }`.
unclear-too-long = זה ארוך מכדי להיות מהלך.
unclear-which = ממי לבקש, ומה? צריך שם אחד ודבר אחד.
unclear-word = מי או מה זה `{ $word }`?
unclear-what = מה לבקש מ-{ $player }?
unclear-whom = ממי לבקש { $wanted }: { $names }?
unclear-attribute = כאן מבקשים לפי { $attribute }, לא לפי { $other }.
unclear-one-card = כאן מבקשים לפי { $attribute }, ולא קלף מסוים.
unclear-label = אין אפשרות כזאת.
unclear-meant = אולי התכוונת להקליד { $lines }?
unclear-command = אולי התכוונת לפקודה `{ $command }`?
unclear-rest-dropped = לא כל מה שאחרי `{ $line }` מתאים, ולכן השאר הושמט.
unclear-rest = מה שאחרי `{ $line }` לא מתאים, ולכן לא בוצע מהלך. כדאי לנסות רק `{ $line }`.
line-too-long = השורה ארוכה מכדי להיות מהלך.
line-not-text = השורה אינה טקסט בקידוד UTF-8. אפשר לנסות שוב.
line-interrupted = כדי לצאת, מקלידים `{ command-quit }` או לוחצים Ctrl-D. המשחק נשמר.
yes-or-no = (כן/לא)

## Commands. Each is one word, which `help` lists and Tab completes.

command-ask = לבקש
command-hand = יד
command-table = שולחן
command-score = ניקוד
command-pond = בריכה
command-repeat = אחרון
command-history = היסטוריה
command-hint = רמז
command-cancel = ביטול
command-undo = אחורה
command-rules = חוקים
command-save = שמירה
command-load = טעינה
command-reload = רענון
command-deal = חלוקה
command-review = סיכום
command-help = עזרה
command-quit = יציאה

help-file = קובץ
help-hand = הקלפים שלך
help-table = הקלפים של כולם, ומה שכבר הורידו
help-score = הניקוד, בשורה אחת
help-pond = כמה קלפים נשארו לשליפה
help-repeat = עוד מבט על המהלך האחרון
help-history = מה קרה עד עכשיו
help-hint = מהלך טוב, עם הסבר
help-cancel = ביטול מהלך שהתחלת
help-undo = החזרת המהלך האחרון
help-rules = איך משחקים במשחק הזה
help-save = שמירת המשחק בקובץ
help-load = המשך של משחק שמור
help-reload = קריאה מחדש של קובצי החוקים, ושחזור המשחק לפיהם
help-deal = המשחק הבא; אפשר גם `שוב` או `מחדש`
help-review = רגעי המפנה, אחרי שהמשחק נגמר
help-help = הרשימה הזאת
help-quit = יציאה; משחק שלא נגמר נשמר עבור `gofish play --resume`

## Other ways to type things, with commas between them. Letter case, accents and apostrophes
## don't count, and English always works too.

typed-filler = מ, ל, ה, ו, לבקש, בקש, בקשי, בקשו, בקשה, מבקש, מבקשת, מבקשים, אבקש, תבקש, תבקשי,
    לשאול, שאל, שאלי, שואל, שואלת, תשאל, תשאלי, האם, אם, יש, שיש, אין, לך, לכם, לכן, לו, לה, לי, לנו,
    אצלך, אצלכם, אצל, את, אתה, אתם, אני, אנחנו, תן, תני, תנו, תיתן, תתן, תיתני, תתני, לתת, תביא, תביאי,
    תביאו, להביא, הבא, הביאי, תעביר, תעבירי, להעביר, תגיד, תגידי, תגידו, בבקשה, אנא, נא, פליז, תודה,
    רבה, סליחה, אפשר, יכול, יכולה, תוכל, תוכלי, מוכן, מוכנה, לקבל, רוצה, רוצים, הייתי, אשמח, צריך,
    צריכה, מחפש, מחפשת, מחזיק, מחזיקה, של, שלך, שלכם, שלו, שלה, שלי, ממך, מכם, מן, מאת, אל, עבור,
    בשביל, בשבילי, כל, הכול, הכל, קלף, קלפים, קלפי, הקלף, הקלפים, איזה, איזו, איזשהו, איזושהי, אולי,
    במקרה, עוד, גם, עכשיו, אז, טוב, אוקיי, אוקי, נו, יאללה, היי, הי, שלום, אממ, אה, ביד, בבית, שם, זה,
    זאת, מה, עם, לגבי, מישהו, מישהי, למישהו, למישהי, ממישהו, כולם, מכולם, לכולם, חברים, מתאים,
    שמתאים, המתאים, התאמה, מילה, המילה, בצבע,
    ישלך, בא, בטוח, בטח, נכון, אחי, אחותי, מספר, תביאלי, תנלי
typed-prefixes = מ, ל, ה, ו
typed-please = בבקשה, אנא, פליז, תודה
typed-courtesies = הראה, הראי, תראה, תראי, להראות, הצג, הציגי, תציג, תציגי, תן, תני, לראות, לקבל,
    אפשר, לי, שלי, את, ה, אני, רוצה, צריך, צריכה, מה, מהו, מהם, זה, משחק, המשחק
typed-of = של
typed-links = ו, וגם, גם, ואז, אז, עם, &, +
typed-articles = { "" }
typed-myself = אני, עצמי, לעצמי, מעצמי, ממני, אותי
typed-yes = כן, כ, כן בבקשה, כן תודה, בטח, בסדר, טוב, אוקיי, אוקי, סבבה, יאללה, קדימה, ברור, מוכן, מוכנה
typed-no = לא, לא תודה, לא רוצה, ממש לא, לא עכשיו
typed-declining = ויתור, כלום, לא, פאס, פס, לוותר, מוותר, מוותרת, שום דבר, אף אחד, דלג, דלגי, לדלג
typed-rank = { $rank ->
    [ace] האס, האסים, אייס, אייסים
    [two] שתים, שניים, שנים, שתיימים, שתיימות, השתיים, השתים, השניים, השתיימים
    [three] שלש, שלושה, שלישייה, שלישיה, שלישיות, שלושות, שלשות, השלוש, השלושה, השלישיות
    [four] ארבעה, ארבעות, הארבע, הארבעה, הארבעות
    [five] חמישה, חמשה, חמישייה, חמישיה, חמישיות, החמש, החמישה, החמישיות
    [six] שישה, ששה, שישייה, שישיה, שישיות, ששיות, השש, השישה, השישיות
    [seven] שבעה, שביעייה, שביעיה, שביעיות, השבע, השבעה, השביעיות
    [eight] שמינייה, שמיניה, שמיניות, שמונות, השמונה, השמיניות
    [nine] תשעה, תשיעייה, תשיעיה, תשיעיות, התשע, התשעה, התשיעיות
    [ten] עשרה, עשירייה, עשיריה, עשיריות, עשרות, העשר, העשרה, העשיריות
    [jack] הנסיך, הנסיכים, ג'ק, ג'קים, ג׳ק, ג׳קים, ג'וני, ג׳וני, ת'נסיך, ת'נסיכים
    [queen] המלכה, המלכות, קווין, דאמה, מלכת, ת'מלכה, ת'מלכות
   *[king] המלך, המלכים, קינג, קינגים, ת'מלך, ת'מלכים
}
typed-suit = { $suit ->
    [clubs] תלתן, תלתנים, התלתן, התלתנים, תילתן, תילתנים
    [diamonds] יהלום, יהלומים, היהלום, היהלומים, מעוין, מעויין, מעוינים
    [hearts] לב, לבבות, הלב, הלבבות
   *[spades] עלה, עלים, העלה, העלים, פיק, פיקים
}
typed-card-color = { $color ->
    [red] אדום, אדומה, אדומים, אדומות, האדום, האדומה, האדומים, האדומות, באדום
   *[black] שחור, שחורה, שחורים, שחורות, השחור, השחורה, השחורים, השחורות, בשחור
}

typed-hand = היד, קלפים, הקלפים, מה יש לי, מה יש לי ביד, איזה קלפים יש לי, אילו קלפים יש לי
typed-history = מה היה
typed-review = סקירה
typed-save = שמור, שמרי, לשמור
typed-load = טען, טעני, לטעון
typed-table = השולחן, רביעיות, הרביעיות, סדרות, הסדרות, זוגות, הזוגות, מה על השולחן, מה יש על השולחן
typed-score = הניקוד, נקודות, הנקודות, תוצאה, התוצאה, מי מנצח, מי מנצחת, מי מוביל, מי מובילה,
    כמה כמה, כמה נקודות יש לי,
    מה המצב, מצב המשחק
typed-pond = הבריכה, ברכה, קופה, הקופה, ערימה, הערימה, ערמה, חפיסה, החפיסה, כמה נשאר, כמה נשארו,
    כמה קלפים נשארו, כמה נשארו בקופה, כמה נשארו בבריכה,
    כמה קלפים יש בקופה, כמה קלפים יש בבריכה, כמה קלפים נשארו בקופה, כמה קלפים נשארו בבריכה,
    כמה קלפים בקופה, כמה קלפים בבריכה, כמה יש בקופה, כמה יש בבריכה
typed-repeat = האחרון, מהלך אחרון, המהלך האחרון, מה קרה, מה קרה עכשיו, מה אמרת, תגיד שוב,
    תגידי שוב, לא שמעתי
typed-turn = תור, התור, תורי, תור מי, תור מי עכשיו, של מי התור, התור של מי, עכשיו תורי, מי עכשיו,
    מי הבא, מי הבא בתור,
    מי בתור, תור של מי, תור של מי עכשיו, זה תורי
typed-hint = הרמז, רמזים, עצה, טיפ, מה לבקש, מה כדאי, מה כדאי לבקש, מה כדאי לי לבקש, מה לשחק
typed-what-now = מה עושים, מה עושים עכשיו, מה עכשיו, מה לעשות, מה אני עושה, מה אפשר לעשות, מה להקליד,
    מה לכתוב, איך מבקשים, נתקעתי, אני תקוע, אני תקועה, לא יודע, לא יודעת, אני לא יודע, אני לא יודעת,
    לא הבנתי, אני לא מבין, אני לא מבינה, מה
typed-cancel = בטל, בטלי, לבטל, לא משנה, לא חשוב, עזוב, עזבי
typed-rules = החוקים, כללים, הכללים, הוראות, ההוראות, חוקי המשחק, איך משחקים, איך לשחק, איך מנצחים
typed-deal = שוב, מחדש, חדש, עוד פעם, עוד משחק, עוד סיבוב, משחק חדש, סיבוב חדש, חלוקה חדשה, המשחק הבא,
    הסיבוב הבא, לשחק שוב, להתחיל מחדש, מההתחלה, לחלק, חלק, חלקי, תחלק, תחלקי, לחלק שוב,
    עוד אחד
typed-help = העזרה, פקודות, הפקודות, הצילו, עזור לי, עזרי לי, תעזור לי, תעזרי לי, אני צריך עזרה,
    אני צריכה עזרה,
    תעזור, תעזרי
typed-quit = לצאת, צא, צאי, ביי, ביי ביי, להתראות
typed-give-up = די, מספיק, עצור, עצרי, לעצור, להפסיק, סיום, סוף, סיימתי, נמאס לי, אני נכנע, אני נכנעת,
    אני פורש, אני פורשת, אני רוצה להפסיק,
    סיים, סיימי, לסיים, לא בא לי, לא בא לי יותר
typed-back = חזרה, חזור, חזרי, לחזור, התחרטתי,
    בטל מהלך, בטלי מהלך, לבטל מהלך, מהלך אחורה
typed-go-fish = לך לדוג, לכי לדוג, לכו לדוג, צא לדוג, צאי לדוג, גו פיש,
    אין לי
typed-draw = לשלוף, שלוף, שלפי, שליפה, לשלוף קלף, למשוך, למשוך קלף, לקחת קלף, קח קלף, קחי קלף,
    לקחת מהקופה, לדוג
typed-pass = פאס, פס, דלג, דלגי, לדלג, לוותר על התור
typed-how-many = כמה, יש לי, האם יש לי
typed-how-many-filler = יש, לי, אצלי, נשאר, נשארו, נשארה, ביד, בידי, עדיין, כבר, מחזיק, מחזיקה
typed-the-game = את המשחק הזה, את המשחק שלי, את המשחק, המשחק הזה, המשחק, משחק, אותו
typed-save-as = בשם, בתור, אל, לקובץ, ל
typed-load-from = מתוך, מהקובץ, מן, מ

## What the commands say

turn-of = { $who ->
    [you] עכשיו תורך.
   *[other] עכשיו התור של { $player }.
}
turn-of-nobody = עכשיו זה לא התור של אף אחד.
score-of = { $names } { $number }
score-line = ניקוד: { $scores }.
pond-size = ב{ $pond } יש { $cards }.
pond-none = אין קלפים לשלוף.
holds-cards = { $who ->
    [you] יש לך { $cards }.
   *[other] ל-{ $player } יש { $cards }.
}
holds-these = יש לך { $count }: { $list }.
holds-none = אין לך אף קלף כזה.
holds-unclear = את זה אי אפשר לספור. הפקודה `{ command-hand }` מציגה את הקלפים שלך, והפקודה `{ command-table }` את כל השאר.
nothing-yet = עוד לא קרה כלום.
history-hidden = זה מבחן זיכרון: רק `{ command-hint }` מזכיר תורות קודמים.
memory-begins = כדאי לזכור כמה שאפשר, כי המסך עומד להימחק.
press-enter = כדי להמשיך, לוחצים Enter.
hiding-cards = מסתירים את הקלפים שלך...
pass-keyboard = מעבירים אל { $player }. { $player }, אפשר ללחוץ Enter כשאף אחד אחר לא רואה.
game-is-over = { $game ->
    [match] התחרות נגמרה. אפשר להקליד `שוב` או `{ command-deal }` לתחרות הבאה, או `{ command-quit }`.
   *[hand] המשחק נגמר. אפשר להקליד `שוב` או `{ command-deal }` למשחק הבא, או `{ command-quit }`.
}
game-is-stuck = המשחק תקוע. אפשר לנסות `{ command-reload }`, `{ command-undo }` או `{ command-quit }`.
fault-advice = המשחק נשאר כמו שהיה לפני המהלך. אפשר לתקן את הסקריפט ולהקליד `{ command-reload }`, או להקליד `{ command-undo }`, `{ command-save }` או `{ command-quit }`.
play-goes-on = המשחק נמשך.
confirm-quit = לצאת? משחק שלא נגמר נשמר.
confirm-undo = התכוונת להקליד `{ command-undo }`, כדי להחזיר את המהלך האחרון?
confirm-deal = { $game ->
    [match] התחרות עוד לא נגמרה. לשים אותה בצד ולחלק מחדש?
   *[hand] המשחק עוד לא נגמר. לשים אותו בצד ולחלק מחדש?
}
confirm-drop = { $later ->
    [0] מהלך { $number }, של { $player }, לא מתאים לחוקים החדשים. למחוק אותו?
    [1] מהלך { $number }, של { $player }, לא מתאים לחוקים החדשים. למחוק אותו ואת המהלך שאחריו?
   *[other] מהלך { $number }, של { $player }, לא מתאים לחוקים החדשים. למחוק אותו ואת { $later } המהלכים שאחריו?
}
confirm-replace-moves = הקובץ { $file } כבר קיים, ויש בו מהלכים שאין במשחק הזה. להחליף אותו?
confirm-replace-file = הקובץ { $file } כבר קיים, והוא לא של המשחק הזה. להחליף אותו?
go-fish-by-script = למשחק הזה יש דרך משלו לענות, והיא תופיע כשיבקשו ממך.
go-fish-by-table = כשמבקשים ממך משהו שאין לך, המשחק עונה במקומך.
draw-by-table = לא צריך להקליד את זה: כשהבקשה שלך לא מצליחה, המשחק שולף בשבילך.
draw-nothing = עכשיו לא צריך לשלוף.
pass-by-table = אי אפשר לוותר על התור כשיש לך מהלך. כשאין, התור עובר מעצמו.
undone = { $who ->
    [you] המהלך האחרון שלך הוחזר.
   *[other] המהלך האחרון של { $player } הוחזר.
}
undone-recap = כך היה המצב לפני כן:
undo-nothing = אין מהלך להחזיר.
undo-too-far = אי אפשר לחזור כל כך הרבה אחורה.
canceled = המהלך בוטל.
cancel-nothing = לא התחלת מהלך שאפשר לבטל.
cancel-too-late = כבר מאוחר מדי לבטל את המהלך הזה.
saved = נשמר בשם { $file }
save-failed = אי אפשר לשמור בשם { $file }: { $error }
save-declined = שום דבר לא נשמר. אפשר לנסות `{ command-save }` עם שם אחר.
load-which = איזה קובץ? מקלידים למשל `{ command-load } { $file }`.
load-failed = שום דבר לא נטען: { $error }
reloaded = { $count ->
    [one] החוקים נטענו מחדש, ומהלך אחד שוחזר.
   *[other] החוקים נטענו מחדש, ו-{ $count } מהלכים שוחזרו.
}
rules-unchanged = המשחק נמשך לפי החוקים שהיו לו.
set-aside = המשחק שלא נגמר נשמר. כדי לחזור אליו:
game-kept = המשחק נשמר. כדי להמשיך אותו: { $command }
goodbye = להתראות!

## The children's table. The keys are the same in every language.

kids-keys = ⏎ אנטר   ? רמז   Q יציאה
kids-quiz-keys = ⏎ אנטר   ? רמז   Esc יציאה
kids-any-key = ⏎ מקש כלשהו
kids-again = ⏎ אנטר: שוב   Q יציאה
kids-enter = ⏎ אנטר
kids-pass-to = מעבירים אל { $player }.
kids-leave = לצאת מהמשחק?
kids-leave-keys = Q או Y: לצאת   ⏎ להמשיך
kids-memory = כדאי לזכור כמה שאפשר. מעכשיו רק רמז מזכיר תורות קודמים.
kids-pass = לוותר
kids-done = סיימתי

## The rules, as on the lid of a box. $book and $books are bare nouns here, and $a_book is a phrase.

manual-aim = מטרת המשחק
manual-need = מה צריך
manual-setup = הכנות
manual-turn = בתורכם
manual-miss = אם לא קיבלתם
manual-scoring = ניקוד
manual-empty-hand = יד ריקה
manual-end = סוף המשחק
manual-house-rule = חוק בית
manual-phase = השלב "{ $phase }"
manual-variation = בגרסה "{ $variation }"
manual-rare = מקרים מיוחדים

aim = { $goal ->
    [most-books] לאסוף יותר { $books } מכל האחרים.
    [most-points] לצבור יותר { $noun } מכל האחרים.
    [fewest-points] לצבור פחות { $noun } מכל האחרים.
   *[fewest-cards] להיפטר מהקלפים שביד.
}
aim-of-team = { $goal ->
    [fewest-points] לצבור פחות { $noun } מכל קבוצה אחרת.
    [fewest-cards] להיפטר מהקלפים של הקבוצה.
   *[other] לצבור יותר { $noun } מכל קבוצה אחרת.
}
aim-of-all = { $table ->
    [alone] לנצח את המשחק לבד.
   *[together] משחקים כקבוצה אחת: מנצחים או מפסידים ביחד.
}

need-players = מספר השחקנים: { $sizes }.
need-deck-for = הקלפים שכאן מיועדים ל-{ $count } שחקנים.
need-french = { $decks ->
    [one] משחקים בחפיסה רגילה של 52 קלפים, בלי ג'וקרים.
   *[other] משחקים ב-{ $decks } חפיסות רגילות של 52 קלפים, בלי ג'וקרים.
}
need-without = את אלה מוציאים: { $list }.
need-without-rank = קלפי ה{ rank }
need-without-suit = קלפי ה{ suit }
need-extras = את אלה מוסיפים: { $list }.
need-total = בסך הכול יש { $cards }.
need-listed = משחקים עם { $cards }, לפי הרשימה:
need-listed-copies = לוקחים { $copies } מכל אחד מאלה, ובסך הכול { $cards }:
need-unlisted = למשחק יש חפיסה משלו, ובה { $cards }.

setup-teams = מתחלקים ל-{ $teams } קבוצות שוות בגודלן, ויושבים סביב השולחן כך שהקבוצות ישחקו לסירוגין.
setup-together = כולם קבוצה אחת, אבל לא מגלים אילו קלפים יש ביד.
setup-deal = מערבבים, ומחלקים { $cards } לכל שחקן.
setup-deal-alone = מערבבים, ולוקחים { $cards }.
setup-deal-by-size = מערבבים, ומחלקים { $list }.
setup-deal-for = { $cards } לכל אחד כשיש { $sizes } שחקנים
setup-deal-all = מערבבים, ומחלקים את כל הקלפים.
setup-uneven = ייתכן שחלק מהשחקנים יקבלו קלף אחד יותר.
setup-pond = את השאר מניחים באמצע, עם הפנים למטה. לערימה הזאת קוראים "{ $pond }".
setup-pile = { $facing ->
    [up] משאירים מקום לערימה "{ $pile }", שבה הקלפים גלויים.
   *[down] משאירים מקום לערימה "{ $pile }", שבה הקלפים עם הפנים למטה.
}
setup-start = לא מראים לאחרים את הקלפים. השחקן שמשמאל למחלק מתחיל.

turn-of-house-rule = עושים מהלך לפי חוק הבית. אחר כך התור עובר שמאלה.
turn-alone = עושים מהלך אחרי מהלך, לפי חוק הבית.
ask-whom = { $whom ->
    [everyone] מבקשים מכל שאר השחקנים בבת אחת.
    [left] מבקשים מהשחקן הקרוב משמאל.
    [right] מבקשים מהשחקן הקרוב מימין.
    [opponents] בוחרים ממי מהיריבים לבקש.
   *[anyone] בוחרים ממי מהשחקנים האחרים לבקש.
}
ask-what = { $kind ->
    [rank] מבקשים קלפים לפי ערך.
    [card] מבקשים קלף מסוים, בשמו.
    [match] אומרים שם של קלף, ומבקשים את הקלף שמתאים לו. לא מגלים מהו הקלף המתאים.
   *[other] מבקשים לפי { $attribute }.
}
ask-must-hold = { $kind ->
    [rank] צריך שכבר יהיה לכם ביד קלף מאותו ערך.
    [card] צריך שגם לכם יהיה ביד אותו קלף.
    [match] הקלף שאמרתם חייב להיות אצלכם ביד.
   *[other] צריך שכבר יהיה לכם ביד קלף כזה.
}
ask-must-share = צריך שכבר יהיה לכם ביד קלף אחר עם { $attribute } זהה.
ask-any = מותר לבקש גם אם אין לכם קלף כזה.
ask-any-other = מותר לבקש כל קלף שאין לכם ביד.
ask-example = למשל: "{ $sentence }"
ask-example-holding = למשל, אם יש לכם { $card }, אפשר לשאול: "{ $sentence }"
ask-example-name = נועם
ask-give = { $give ->
    [the-card] אם הקלף אצל מי ששאלתם, הוא חייב לתת לכם אותו.
    [every-match] אם יש למי ששאלתם קלפים מתאימים, הוא חייב לתת לכם את כולם.
    [one] אם יש למי ששאלתם קלפים כאלה, הוא חייב לתת לכם אחד.
    [some] אם יש למי ששאלתם קלפים כאלה, הוא חייב לתת לכם אותם, אבל לא יותר מ-{ $count }.
   *[all] אם יש למי ששאלתם קלפים כאלה, הוא חייב לתת לכם את כולם.
}
ask-then = { $next ->
    [again] אחר כך מבקשים שוב.
   *[pass] בזה נגמר תורכם, והתור עובר שמאלה.
}

miss-say = { $whom ->
    [everyone] אם לאף אחד אין מה שביקשתם, אומרים לכם: "{ $words }"
   *[other] אם מה שביקשתם לא אצלו, הוא אומר: "{ $words }"
}
miss-draw = שולפים { $cards } מה{ $pond }.
miss-draw-until = שולפים מה{ $pond } עד שיוצא מה שביקשתם, ושומרים את כל מה ששלפתם.
miss-lucky = { $lucky ->
    [any-book] אם השלמתם כך { $a_book }, מראים את הקלף ומבקשים שוב.
   *[asked] אם שלפתם את מה שביקשתם, מראים את הקלף ומבקשים שוב.
}
miss-otherwise = { $next ->
    [asked] אם לא, התור עובר לשחקן שממנו ביקשתם.
   *[left] אם לא, התור עובר שמאלה.
}
miss-then = { $next ->
    [asked] בזה נגמר תורכם, והתור עובר לשחקן שממנו ביקשתם.
   *[left] בזה נגמר תורכם, והתור עובר שמאלה.
}
miss-no-pond = כשנגמרים הקלפים ב{ $pond }, בקשה שלא הצליחה פשוט מסיימת את התור.

book-is = { $kind ->
    [identical] { $count ->
        [0] כל העותקים של אותו קלף יוצרים { $a_book }.
       *[other] כל { $count } קלפים זהים יוצרים { $a_book }.
    }
    [match] { $count ->
        [0] כל הקלפים שמתאימים זה לזה יוצרים { $a_book }.
       *[other] כל { $count } קלפים שמתאימים זה לזה יוצרים { $a_book }.
    }
   *[other] { $count ->
        [0] כל הקלפים עם { $attribute } זהה יוצרים { $a_book }.
       *[other] כל { $count } קלפים עם { $attribute } זהה יוצרים { $a_book }.
    }
}
book-lay = { $facing ->
    [up] ברגע שהם אצלכם ביד, מורידים אותם לשולחן לפניכם, גלויים.
   *[down] ברגע שהם אצלכם ביד, מראים אותם ומורידים לשולחן לפניכם, עם הפנים למטה.
}
book-at-deal = זה נכון גם לקלפים שקיבלתם בחלוקה.
book-points = כל { $book } שווה { $points }.

refill-when = { $when ->
    [own-turn] { $below ->
        [1] אם הגיע תורכם ואין לכם קלפים, קודם שולפים מה{ $pond }.
       *[other] אם הגיע תורכם ויש לכם פחות מ-{ $below } קלפים, קודם שולפים מה{ $pond }.
    }
   *[at-once] { $below ->
        [1] בכל פעם שנגמרים לכם הקלפים, שולפים מיד מה{ $pond }, גם אם זה לא תורכם.
       *[other] בכל פעם שיש לכם פחות מ-{ $below } קלפים, שולפים מיד מה{ $pond }, גם אם זה לא תורכם.
    }
}
refill-to = { $count ->
    [0] שולפים עד שיש לכם אותו מספר קלפים כמו בחלוקה, או עד שהערימה נגמרת.
    [1] שולפים רק קלף אחד.
   *[other] שולפים עד שיש לכם { $count } קלפים, או עד שהערימה נגמרת.
}
refill-none = אם נגמרו לכם הקלפים, לא שולפים חדשים.
without-cards = { $may ->
    [both] גם כשאין לכם קלפים, מותר לכם לבקש ומותר לבקש מכם.
    [ask] כשאין לכם קלפים, עדיין מותר לכם לבקש, אבל אסור לבקש מכם.
    [be-asked] כשאין לכם קלפים, מדלגים על תורכם, אבל מותר לבקש מכם ואתם עדיין יכולים לנצח.
    [nothing] כשאין לכם קלפים, מדלגים על תורכם ואסור לבקש מכם, אבל אתם עדיין יכולים לנצח.
   *[win] אפשר לנצח גם בלי קלפים ביד.
}

end-of-game = המשחק נגמר כאשר { $list }.
end-of-deal = סיבוב נגמר כאשר { $list }.
end-hand-empty = לאחד השחקנים לא נשארו קלפים
end-pond-empty = לא נשארו קלפים ב{ $pond }
end-all-laid = אין עוד { $books } להוריד
end-played-out = שום קלף כבר לא יכול לעבור מיד ליד
end-deal-again = אז מערבבים את כל הקלפים, ותפקיד המחלק עובר שמאלה. ממשיכים לצבור { $noun } מסיבוב לסיבוב.
end-match-points = התחרות נגמרת כשבסוף סיבוב יש למישהו { $points } או יותר.
end-match-team-points = התחרות נגמרת כשבסוף סיבוב יש לאחת הקבוצות { $points } או יותר.
end-match-deals = { $count ->
    [one] יש רק סיבוב אחד.
   *[other] התחרות נמשכת { $count } סיבובים לכל היותר.
}
end-winner = { $goal ->
    [most-books] מי שאסף הכי הרבה { $books } מנצח.
    [most-points] מי שצבר הכי הרבה { $noun } מנצח.
    [fewest-points] מי שצבר הכי מעט { $noun } מנצח.
   *[fewest-cards] מי שנשאר עם הכי מעט קלפים מנצח.
}
end-team-winner = { $goal ->
    [fewest-points] כל קבוצה מחברת את כל מה שצברה, והקבוצה עם הכי מעט { $noun } מנצחת.
    [fewest-cards] כל קבוצה סופרת את הקלפים שלה, והקבוצה עם הכי מעט קלפים מנצחת.
   *[other] כל קבוצה מחברת את כל מה שצברה, והקבוצה עם הכי הרבה { $noun } מנצחת.
}
end-tie-break = { $goal ->
    [fewest-points] בשוויון, מנצח מי שיש לו הכי מעט { $noun }.
    [fewest-cards] בשוויון, מנצח מי שיש לו הכי מעט קלפים.
   *[other] בשוויון, מנצח מי שיש לו הכי הרבה { $noun }.
}
end-tie = במקרה של תיקו, הניצחון משותף.
end-all-win = { $table ->
    [alone] אז ניצחת.
   *[together] אז כולם מנצחים.
}
end-by-house-rule = { $table ->
    [alone] חוק הבית קובע אם ניצחת.
   *[together] חוק הבית קובע אם כולם ניצחו או הפסידו.
}

house-rule-first = אם יש סתירה בין החוק הזה לחוקים שלמעלה, החוק הזה קובע.
house-rule-untold = למשחק הזה יש חוק משלו, אבל לא נכתב לו הסבר.
rare-none-left = אסור לבקש משהו שלא יכול להיות אצל אף אחד אחר.
rare-bluff = מותר לבלף, ולבקש משהו שלא יכול להיות אצל אף אחד אחר.
rare-empty-target = מותר לבקש גם משחקנים שאין להם קלפים.
rare-sure-miss = אבל אם זו הבקשה היחידה שאפשר לבקש, ואין מה לשלוף, חייבים לוותר על התור.
rare-stuck = אם יש לכם קלפים אבל אין מה לבקש, מוותרים על התור.
rare-stuck-draw = אם יש לכם קלפים אבל אין מה לבקש, מוותרים על התור. לפני כן שולפים קלף, אם יש מה לשלוף ולמישהו אחר עוד יש קלפים.

## Paper

print-advice = יש להדפיס על נייר { $paper } בגודל 100%, בלי התאמה לעמוד.
print-advice-backs = יש להדפיס על נייר { $paper } בגודל 100%, בלי התאמה לעמוד, משני הצדדים, עם היפוך בקצה הארוך.
print-answers = תשובות

## A hosted table

page-name = לך לדוג
page-language = שפה
page-table = שולחן { $number }
page-code = הקוד של השולחן שלך
page-go = אל השולחן
page-offline = אין חיבור. מנסים שוב…
page-unreachable = זה לא נשלח. אפשר לנסות שוב.
page-close = סגירה
page-menu = שולחן
page-voice = הקראה
page-history = מה קרה עד עכשיו
page-rules = חוקים
page-invite = להזמין חברים
page-take-seat = לתפוס מקום
page-your-name = השם שלך
page-your-picture = התמונה שלך
page-sit-down = לשבת
page-watch = רק לצפות
page-guests = סביב השולחן
page-deal = לחלק
page-players = שחקנים
page-piles = ערימות
page-hand = היד שלך
page-hint = רמז
page-none = כלום
page-no-reply = לא יודע/ת
page-stand-in = להכניס בוט כמחליף
page-review = סיכום
page-again = לחלק שוב
page-join-next = להצטרף לחלוקה הבאה
page-ask = לבקש
page-everyone = מכולם
page-done = סיימתי
page-pick-card = לוחצים על קלף
page-pick-player = לוחצים על שחקן
page-pick-wanted = לוחצים על מה שרוצים לבקש
page-hand-over = לוחצים על הקלף כדי למסור אותו.
page-bot = בוט
page-away = לא כאן
page-out = בחוץ
page-next-deal = בחלוקה הבאה:
page-recalled = מה שהרמז מזכיר
picture = { $picture ->
    [octopus] תמנון
    [turtle] צב
    [spouting-whale] לווייתן מתיז
    [crab] סרטן
    [dolphin] דולפין
    [penguin] פינגווין
    [pufferfish] אבו נפחא
    [shark] כריש
    [squid] דיונון
    [shrimp] חסילון
    [crocodile] תנין
    [duck] ברווז
    [shell] קונכייה
    [lobster] לובסטר
    [blue-whale] לווייתן כחול
   *[fish] דג
}

headline-fault = הייתה תקלה בחוק בית, ולכן המשחק נגמר. הסיבה מופיעה בטרמינל של המחשב המארח.
headline-deal = כשכולם כאן, אפשר לחלק.
headline-lobby = מחכים לשחקנים.
headline-bot = בוט משחק במקומך.
headline-turn = { $who ->
    [you] תורך.
   *[other] התור של { $player }.
}
headline-away = { $player } לא כאן כרגע. מחכים.
headline-waiting = מחכים למהלך של { $player }.
prompt-move = תורך לבחור מהלך.
prompt-ask = תורך לבקש קלף.
prompt-ask-or-move = תורך לבקש, או לבחור מהלך.

denied-no-token = קודם צריך להצטרף לשולחן, ואז לשלוח את האסימון שמתקבל.
denied-wrong-token = האסימון הזה לא מתאים לאף מקום כאן. ייתכן שהמקום הועבר או הוסר.
denied-no-table = אין שולחן כזה. כדאי לבדוק את הקוד, או לסרוק אותו שוב.
denied-name = צריך שם של עד { $count } אותיות, שאינו רק מספר.
denied-name-taken = כבר יש כאן מישהו בשם הזה.
denied-full = השולחן מלא.
denied-under-way = המשחק כבר התחיל.
denied-nobody-seated = עוד אין אף אחד בשולחן הזה.
denied-nobody-gone = אף אחד לא נעדר מספיק זמן.
denied-no-such-person = אין בשולחן הזה אף אחד בשם הזה.
denied-no-hint = אין רמז למהלך הזה.
denied-no-seat = לא השתתפת במשחק הזה.
denied-guesses = היו יותר מדי קודים שגויים. צריך לחכות רגע ולנסות שוב.
denied-crowded = יותר מדי פניות ממתינות בשולחן הזה.
denied-busy = השולחן עסוק. אפשר לנסות שוב בעוד רגע.

## The host's page and terminal

host-title = אירוח המשחק { $title }
host-deal-all = לחלק לכולם
host-print = להדפיס את הקודים
host-scan = סורקים את הקוד ומשחקים: { $title }.
host-waiting = מחכים לחלוקה.
host-empty = עוד לא הגיע אף אחד.
host-playing = משחקים.
host-fault = הייתה תקלה בחוק בית. הסיבה מופיעה בטרמינל.
host-hands-won = ניצחונות
host-points = נקודות
host-missed = במה טעו
host-missed-question = שאלה
host-missed-answer = תשובה
host-missed-times = פעמים
host-missed-replies = מי הקליד מה
host-hand-back = להחזיר את המקום
host-hand-to-bot = להעביר לבוט
host-move = להעביר למכשיר חדש
host-remove = להסיר
host-confirm-remove = להסיר את { $player }?
host-new-link = יש לסרוק את הקוד במכשיר החדש. הוא נותן גישה למקום ולקלפים שלו, ולכן אין להראות אותו לאחרים.
host-ready = המשחק { $title } מוכן. אפשר לסרוק את הקוד, או לפתוח את { $link }
host-ready-tables = המשחק { $title } מוכן ב-{ $count } שולחנות. הקודים להדפסה נמצאים בדף האירוח.
host-seats = מקומות בכל שולחן: עד { $count }.
host-own-page = דף האירוח, שמיועד רק לך: { $link }
host-other-networks = ברשתות האחרות של המחשב הזה, אפשר לנסות את { $links }
host-advice = אם הטלפונים לא מצליחים להתחבר, כדאי לבדוק שהם ברשת של המחשב הזה, שחומת האש שלו מאפשרת כניסה לפורט { $port }, ושרשת ה-Wi-Fi לא מפרידה בין המכשירים, כמו שעושות רשתות אורחים. לחיצה על Ctrl-C עוצרת את האירוח, וכל המשחקים נשמרים.
host-joined = { $player } איתנו בשולחן.
host-removed = המקום של { $player } הוסר.
host-kept = כל המשחקים נשמרו. כדי להמשיך אותם: gofish host --resume
