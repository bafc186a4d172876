### German. A model translated this from en.ftl, which has the notes on each message.

language-name = Deutsch

## Lists and numbers

list-and = { $most } und { $last }
list-or = { $most } oder { $last }
list-more = { $count } weitere
label = { $label }:
quoted = „{ $words }“
number-range = { $least } bis { $most }
cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
points = { $count ->
    [one] { $number } { $one }
   *[other] { $number } { $several }
}
books = { $count ->
    [one] { $count } { $one }
   *[other] { $count } { $several }
}
picks-up-to = höchstens { $cards }
picks-between = { $least } bis { $cards }
you = du

## Cards

rank = { $rank ->
    [ace] Ass
    [two] Zwei
    [three] Drei
    [four] Vier
    [five] Fünf
    [six] Sechs
    [seven] Sieben
    [eight] Acht
    [nine] Neun
    [ten] Zehn
    [jack] Bube
    [queen] Dame
   *[king] König
}
ranks = { $rank ->
    [ace] Asse
    [jack] Buben
    [queen] Damen
    [king] Könige
   *[other] { rank }en
}
suit = { $suit ->
    [clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
   *[spades] Pik
}
card-color = { $color ->
    [red] rot
   *[black] schwarz
}
french-card = { suit }-{ rank }
the-french-card = { $rank ->
    [ace] das { french-card }
    [jack] den { suit }-Buben
    [king] den { french-card }
   *[other] die { french-card }
}
all-four = vier { ranks }
several-of-a-rank = { $count ->
    [2] zwei
   *[3] drei
} { ranks } ({ $suits })
wanted-rank = { ranks }
wanted-rank-of-color = { card-color }e { ranks }
wanted-phrase = { quoted }
named-card = { $shape ->
    [noun] die Karte { $name }
    [title] { $name }
   *[words] „{ $name }“
}
copies-of-card = { $count }-mal { $shape ->
    [words] „{ $name }“
   *[other] die Karte { $name }
}
unseen-cards = { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}

## Words that many rulesets use. A ruleset's own translation comes before these.

book-one = { $kind ->
    [four] Quartett
    [pair] Paar
    [family] Familie
   *[other] Satz
}
book-several = { $kind ->
    [four] Quartette
    [pair] Paare
    [family] Familien
   *[other] Sätze
}
book-a = { $kind ->
    [four] ein Quartett
    [pair] ein Paar
    [family] eine Familie
    [other] einmal „{ $book }“
   *[book] einen Satz
}
common-pond = Teich
common-discards = Ablage
common-point = Punkt
common-points = Punkte
common-miss = Geh fischen!
common-joker = Joker
common-rank = Wert
common-suit = Kartenfarbe
common-color = Farbe
common-value = Zahlenwert
common-family = Familie
common-player = Spieler
common-families-summary = Sammle ganze Familien, ein Mitglied nach dem anderen.
common-matches-summary = Nenne eine deiner Karten und frag nach ihrem Gegenstück.
common-pairs-summary = Frag nach einer Karte, die du selbst hast, und sammle Paare.
common-shared-answers = Zu manchen Karten passen mehrere andere, und jede davon zählt. Sobald du eine Karte und ihr Gegenstück hast, zeigst du beide und legst sie ab. Jedes Paar bringt 1 Punkt.
title-with = { $game } ({ $extras })

## The story

story-ask = { $who ->
    [you] Du bittest { $target } um { $wanted }.
    [to-you] { $player } bittet dich um { $wanted }.
   *[other] { $player } bittet { $target } um { $wanted }.
}
story-ask-everyone = { $who ->
    [you] Du bittest alle um { $wanted }.
   *[other] { $player } bittet alle um { $wanted }.
}
story-ask-aloud = { $who ->
    [you] Du fragst: „{ $words }“
   *[other] { $player } fragt: „{ $words }“
}
story-ask-someone-aloud = { $who ->
    [you] Du fragst { $target }: „{ $words }“
    [to-you] { $player } fragt dich: „{ $words }“
   *[other] { $player } fragt { $target }: „{ $words }“
}
everyone = Leute
story-says = { $who ->
    [you] Du sagst: „{ $words }“
   *[other] { $player } sagt: „{ $words }“
}
story-unanswered = Die Frage bleibt unbeantwortet.
story-dealt = { $who ->
    [you] Du bekommst { $cards }.
   *[other] { $player } bekommt { $cards }.
}
story-hand-over = { $who ->
    [you] Du gibst { $cards } ab.
   *[other] { $player } gibt { $cards } ab.
}
story-draw = { $who ->
    [you] Du ziehst { $cards }.
   *[other] { $player } zieht { $cards }.
}
story-refill = { $who ->
    [you] Du ziehst { $cards } nach.
   *[other] { $player } zieht { $cards } nach.
}
story-give = { $who ->
    [you] Du gibst { $target } { $cards }.
    [to-you] { $player } gibt dir { $cards }.
   *[other] { $player } gibt { $target } { $cards }.
}
story-put-down = { $who ->
    [you] Du legst { $cards } dazu.
   *[other] { $player } legt { $cards } dazu.
}
story-add-to-book = { $who ->
    [you] Du legst { $cards } bei { $target } an ({ $book }).
    [to-you] { $player } legt { $cards } bei dir an ({ $book }).
   *[other] { $player } legt { $cards } bei { $target } an ({ $book }).
}
story-add-to-own-book = { $who ->
    [you] Du legst { $cards } bei dir an ({ $book }).
   *[other] { $player } legt { $cards } bei sich an ({ $book }).
}
story-take = { $who ->
    [you] Du nimmst
   *[other] { $player } nimmt
} { $cards } { $pile ->
    [Teich] aus dem Teich
    [Ablage] von der Ablage
   *[other] vom Stapel „{ $pile }“
}.
story-put-on = { $who ->
    [you] Du legst
   *[other] { $player } legt
} { $cards } auf den Stapel „{ $pile }“.
story-put-under = { $who ->
    [you] Du legst
   *[other] { $player } legt
} { $cards } unter den Stapel „{ $pile }“.
story-put-back = { $who ->
    [you] Du legst
   *[other] { $player } legt
} { $cards } zurück in den { $pile ->
    [Teich] Teich
   *[other] Stapel „{ $pile }“
}.
story-discard = { $who ->
    [you] Du wirfst { $cards } ab.
   *[other] { $player } wirft { $cards } ab.
}
story-take-back = { $who ->
    [you] Du nimmst { $cards } zurück.
   *[other] { $player } nimmt { $cards } zurück.
}
story-between-piles = Vom Stapel „{ $from }“ legt man { $cards } { $end ->
    [on] auf den
    [under] unter den
   *[to] zum
} Stapel „{ $to }“.
story-lucky = Ein Glücksfang!
story-show = { $who ->
    [you] Du zeigst { $cards }.
   *[other] { $player } zeigt { $cards }.
}
story-nobody-holds = Niemand hat { $cards }.
story-lay = { $who ->
    [you] Du legst { $books } ab: { $list }.
   *[other] { $player } legt { $books } ab: { $list }.
}
story-lay-alike = { $who ->
    [you] Du legst { $books } ab: { $name }.
   *[other] { $player } legt { $books } ab: { $name }.
}
story-laid = { $who ->
    [you] Du hast { $list } abgelegt.
   *[other] { $player } hat { $list } abgelegt.
}
story-nothing-to-ask = { $who ->
    [you] Du kannst nach nichts fragen.
   *[other] { $player } kann nach nichts fragen.
}
story-move = { $who ->
    [you] Du sagst „{ $label }“ an.
   *[other] { $player } sagt „{ $label }“ an.
}
story-answer = { $who ->
    [you] Du antwortest: { $answer }
   *[other] { $player } antwortet: { $answer }
}
answer-none = keine
story-right = Richtig!
story-wrong = Das stimmt nicht.
story-no-reply = { $who ->
    [you] Du weißt es nicht.
   *[other] { $player } weiß es nicht.
}
story-pass = { $who ->
    [you] Du passt.
   *[other] { $player } passt.
}
story-shuffle = Die Karten im { $pile ->
    [Teich] Teich
   *[other] Stapel „{ $pile }“
} werden gemischt.
story-take-book = { $who ->
    [you] Du nimmst { $target } { $books } weg.
    [to-you] { $player } nimmt dir { $books } weg.
   *[other] { $player } nimmt { $target } { $books } weg.
}
story-gain = { $who ->
    [you] Du bekommst { $points }.
   *[other] { $player } bekommt { $points }.
}
story-lose = { $who ->
    [you] Du verlierst { $points }.
   *[other] { $player } verliert { $points }.
}
story-whisper = An { $player }: { $words }
story-out-of-game = { $who ->
    [you] Du scheidest aus.
   *[other] { $player } scheidet aus.
}
story-out-of-deal = { $who ->
    [you] Du bist für diese Runde raus.
   *[other] { $player } ist für diese Runde raus.
}
story-deal-over = Runde { $deal } ist vorbei.
story-points-so-far = { $noun } bisher: { $scores }.
story-deals = { $who ->
    [you] Du teilst aus.
   *[other] { $player } teilt aus.
}
story-phase = Die Phase „{ $phase }“ beginnt.
story-undone = Seit du zuletzt hingesehen hast, wurde ein Zug zurückgenommen.
story-unfinished = { $who ->
    [you] Das Spiel ist noch nicht zu Ende. Du bist dran.
   *[other] Das Spiel ist noch nicht zu Ende. { $player } ist dran.
}
ending-stalled = Das Spiel hat sich festgefahren: Die Höchstzahl an Zügen ist erreicht, und niemand gewinnt.
ending-nobody = Das Spiel ist aus: Niemand gewinnt.
ending-winner = { $who ->
    [you] Das Spiel ist aus: Du hast gewonnen!
   *[other] Das Spiel ist aus: { $player } hat gewonnen!
}
ending-team = { $who ->
    [you] Das Spiel ist aus: Ihr habt als Team gewonnen, { $names }!
   *[other] Das Spiel ist aus: { $names } haben als Team gewonnen!
}
ending-shared = { $who ->
    [you] Das Spiel ist aus: Ihr teilt euch den Sieg, { $names }!
   *[other] Das Spiel ist aus: { $names } teilen sich den Sieg!
}
ending-lost = { $who ->
    [you] Das Spiel ist aus: Diesmal hast du verloren.
   *[other] Das Spiel ist aus: Diesmal hat { $player } verloren.
}
ending-all-win = Das Spiel ist aus: Alle haben gemeinsam gewonnen!
ending-all-lose = Das Spiel ist aus: Diesmal haben alle verloren.

## The table

seat-you = { $player ->
    [Player] Du
    [Spieler] Du
   *[other] { $player } (du)
}
seat-you-out = { $player ->
    [Player] Du (raus)
    [Spieler] Du (raus)
   *[other] { $player } (du, raus)
}
seat-out = { $player } (raus)
seat-spoken = Platz { $row }.
pile-empty = leer
hand-heading = Deine Karten:
hand-empty = keine Karten
hand-size = Du hast { $cards } auf der Hand.
hand-needs = Du brauchst noch { $cards }.
hand-needs-briefly = (gesucht: { $list })
table-team = Team { $number } ({ $names }): { $cards }, { $points }
table-together = Zusammen: { $cards }, { $points }
table-deal = Runde { $deal }
table-deal-of = Runde { $deal } von { $deals }
table-deal-to = Runde { $deal }, gespielt wird bis { $points }
table-deal-of-to = Runde { $deal } von höchstens { $deals }, gespielt wird bis { $points }

intro-players = { $count } Spieler.
intro-players-seed = { $count } Spieler, Seed { $seed }.
intro-simulated = { $count } Spieler, Seed { $seed }, Spiel { $number }.
intro-next = { $game ->
    [match] { $title }, Partie { $number }.
   *[hand] { $title }, Runde { $number }.
}
intro-starter-wins = Bei { $count } Spielern kann nicht verlieren, wer anfängt. Wechselt euch beim Geben ab oder holt noch jemanden dazu.
tip-unfinished = Du hast noch ein angefangenes Spiel: Mit `gofish play --resume` geht es weiter.
tip-other-games = Weitere Spiele zeigt `gofish list`, und es gibt andere Spielstärken: `--bots expert`.
games-won = { $game ->
    [match] Gewonnene Partien: { $scores }.
   *[hand] Gewonnene Runden: { $scores }.
}
games-won-and-lost = Gewonnene Spiele: { $won }. Verlorene: { $lost }.
dealt-from-seed = Diese { $game ->
    [match] Partie
   *[hand] Runde
} wurde mit Seed { $seed } ausgeteilt.
after-game = Tippe `{ command-deal }` oder `nochmal` für die nächste { $game ->
    [match] Partie
   *[hand] Runde
}, `{ command-review }` für den Rückblick oder `{ command-quit }` zum Aufhören.
no-move-bots = Diese { $game ->
    [match] Partie
   *[hand] Runde
} war vorbei, bevor du dran warst. Die Bots haben sie zu Ende gespielt.
no-move-bots-again = Diese { $game ->
    [match] Partie
   *[hand] Runde
} war vorbei, bevor du dran warst. Die Bots haben sie zu Ende gespielt, denn wer eine Karte bekommt, fragt weiter.
no-move-all-laid = Diese { $game ->
    [match] Partie
   *[hand] Runde
} war vor dem ersten Zug vorbei: Jede Karte ergab schon beim Austeilen { $books }.
no-move-hand-empty = Diese { $game ->
    [match] Partie
   *[hand] Runde
} war vor dem ersten Zug vorbei: { $who ->
    [you] Du hattest
   *[other] { $player } hatte
} nach dem Austeilen keine Karten mehr, und damit endet das Spiel.
no-move-house-rule = Diese { $game ->
    [match] Partie
   *[hand] Runde
} war vor dem ersten Zug vorbei: Die Hausregel hat sie beendet oder niemandem einen Zug gelassen.
no-move-no-ask = Diese { $game ->
    [match] Partie
   *[hand] Runde
} war vor dem ersten Zug vorbei: Nach dem Austeilen konnte niemand nach etwas fragen.

## Refusals

refused-out-of-turn = Du bist nicht dran.
refused-stale = Das Spiel ist inzwischen weitergegangen.
refused-fault = Eine Hausregel hat einen Fehler, deshalb wurde der Zug nicht gespielt.
refused-over = Das Spiel ist aus.
refused-answer-first = Beantworte zuerst die Frage.
refused-not-offered = Das steht gerade nicht zur Wahl.
refused-empty-handed = Ohne Karten kannst du nicht fragen.
refused-needs-target = Sag, wen du fragst.
refused-goes-to-everyone = Die Frage geht an alle zugleich, nenne also keinen Namen.
refused-yourself = Du kannst dich nicht selbst fragen.
refused-no-cards = { $player } hat keine Karten.
refused-sure-miss = Eine Frage, die sicher danebengeht, ist nur erlaubt, wenn es eine Karte zu ziehen gibt oder du auch etwas anderes fragen könntest.
refused-nobody-has-cards = Niemand sonst hat Karten.
refused-teammate = { $player } ist in deinem Team: Frag jemanden aus einem anderen.
refused-not-neighbor = { $side ->
    [left] Du darfst nur { $player } fragen, links von dir.
   *[right] Du darfst nur { $player } fragen, rechts von dir.
}
refused-count = Wähle { $cards }.
refused-too-long = Das ist zu lang für eine Antwort.
refused-family = Um { $wanted } darfst du nur bitten, wenn du eine Karte { $attribute ->
    [Wert] mit demselben Wert
    [Familie] aus derselben Familie
   *[other] mit demselben Merkmal ({ $attribute })
} hast.
refused-not-your-card = Nenne eine deiner eigenen Karten: { $wanted } hast du nicht.
refused-not-held = Du darfst nur nach etwas fragen, das du selbst hast, und { $wanted } hast du nicht.
refused-no-match-left = Niemand sonst kann ein Gegenstück für { $wanted } haben.
refused-all-out = Niemand kann mehr { $wanted } haben: Alles davon ist abgelegt oder aus dem Spiel.
refused-own-card = Du hast { $wanted } selbst.
refused-hold-all = Niemand sonst kann { $wanted } haben: Was davon übrig ist, hast du selbst.
refused-house-rule = Eine Hausregel erlaubt diese Frage nicht.

## Hints and reviews

hint-type = Versuch es mit `{ $line }`.
hint-choose = Versuch es mit „{ $label }“.
hint-ask = Bitte { $target } um { $wanted }.
hint-ask-everyone = Bitte alle um { $wanted }.
hint-none = Für dich gibt es gerade keinen Zug.
hint-letter = Die Antwort fängt mit „{ $letter }“ an.
reason-guess = Das ist nur geraten, denn es gibt hier keinen Anhaltspunkt.
reason-only-choice = Etwas anderes geht nicht.
reason-advised = Das rät die Hausregel selbst, und vielleicht ist es nur eine Vermutung.
reason-about-even = Nach allem, was du gesehen hast, ist nichts anderes eindeutig besser.
reason-looks-best = Nach allem, was du gesehen hast, solltest du damit am besten dastehen.
reason-moves-on = Das Spiel tritt auf der Stelle, und so geht es weiter.
reason-held = Nach allem, was zu sehen war, ist die Karte dort. Wegen einer Hausregel bekommst du sie aber vielleicht nicht.
reason-sure-book = Nach allem, was zu sehen war, ist das ein sicherer Treffer, der { $books } vollmacht.
reason-sure-hit = Nach allem, was zu sehen war, ist das ein sicherer Treffer.
reason-least-harm = Keine deiner möglichen Fragen verspricht einen Treffer, und diese schadet am wenigsten.
reason-all-but-sure = Wenn man bedenkt, wo die Karten sonst sein könnten, kann das kaum danebengehen.
reason-likeliest = Hier ist die Chance auf einen Treffer am größten, etwa { $percent } %.
reason-promising = Du hast schon { $cards } für { $books }, und die Chance auf einen Treffer liegt bei etwa { $percent } %.
reason-harmless = So ist die Gefahr am kleinsten, dass du dir { $books } einhandelst.
reason-matching = So machst du am ehesten { $books } voll.

review-for = Für { $player }:
review-too-early = Die Auswertung gibt es erst nach der Runde. Versuch es bis dahin mit `{ command-hint }`.
review-no-slip = Nach allem, was du sehen konntest, war keine deiner Entscheidungen klar schlechter als eine andere.
review-slip = Du hast „{ $made }“ gewählt. Nach allem, was du gesehen hattest, war „{ $better }“ klar besser.
review-no-miss = Nach allem, was du sehen konntest, hast du keinen sicheren Treffer verpasst.
review-asked = Du hast { $target } um { $wanted } gebeten.
review-asked-everyone = Du hast alle um { $wanted } gebeten.
review-well-remembered = Das ergab { $books }. Gut gemerkt!
review-hopeless = Das konnte nicht klappen: { $player } hatte bekanntlich nichts davon und hatte seitdem keine Karte bekommen.
review-better = { $target } um { $wanted } zu bitten, wäre ein sicherer Treffer gewesen.
review-better-everyone = Um { $wanted } zu bitten, wäre ein sicherer Treffer gewesen.
review-would-have-made = Das hätte { $books } ergeben.
review-reply = Du hast „{ $reply }“ geantwortet.
review-no-reply = Das wusstest du nicht.
review-solution = Richtig ist „{ $solution }“.
clue-asked = { $player } hatte um { $wanted } gebeten, musste also selbst so eine Karte haben.
clue-asked-in-family = { $player } hatte um { $wanted } gebeten, hatte also eine Karte derselben Art, und die anderen kamen nicht infrage.
clue-given = { $who ->
    [you] Du hattest { $target } { $cards } gegeben.
   *[other] { $player } hatte { $target } { $cards } gegeben.
}
clue-taken = { $player } hatte { $cards } genommen.
clue-shown = { $player } hatte { $cards } gezeigt.
clue-taken-back = { $player } hatte { $cards } abgelegt und wieder zurückgenommen.

## What may be typed

how-to-call = Tippe einen der möglichen Züge. Die Antworten dazu dürfen in derselben Zeile folgen.
how-to-ask-later = Wenn du dran bist, tippe eine Frage wie `{ command-ask } WEN WAS` oder einen der möglichen Züge.
how-to-ask = Tippe zum Fragen `{ $line }`.
how-to-ask-or-say = Tippe zum Fragen `{ $line }` oder `{ $sentence }`
spoken-ask = { $target ->
    [Leute] { $target }, hat jemand { $wanted }?
   *[other] { $target }, hast du { $wanted }?
}
spoken-ask-for-match = { $target ->
    [Leute] { $target }, hat jemand ein Gegenstück für { $wanted }?
   *[other] { $target }, hast du ein Gegenstück für { $wanted }?
}
tip-tab = Die Tab-Taste ergänzt Wörter.
tip-stuck = Du kommst nicht weiter? Tippe `{ command-hint }`, `{ command-rules }` oder `{ command-help }`.
offer-asks = Du kannst um { $list } bitten.
offer-moves = Du kannst { $lines } tippen.
offer-moves-too = Du kannst auch { $lines } tippen.
offer-moves-only = Du kannst nicht fragen, aber { $lines } tippen.
answers-only = Drücke Enter für { $choice }
answers-or-decline = { $choices }; Enter oder `{ $decline }` lehnt ab
answers-none = Drücke Enter für keine
answers-typed = tippe deine Antwort oder `/{ command-hint }`
answers-cards = { $cards }, in einer Zeile, zur Wahl: { $choices }
answers-cards-or-none = { $cards }, in einer Zeile, zur Wahl: { $choices }; oder `{ $decline }`
advice-cards = Nenne { $cards } aus der Liste, zum Beispiel `{ $line }`.
advice-answer = Antworte mit { $lines } oder tippe `{ command-undo }`.
advice-reply = Tippe deine Antwort. Bis dahin braucht ein Befehl einen Schrägstrich, etwa `/{ command-hint }` oder `/{ command-quit }`.
advice-move = Du könntest `{ $line }` tippen.
advice-help = Oder tippe `{ command-help }`.

unclear = Ich verstehe `{ $line }` nicht.
unclear-too-long = Das ist zu lang für einen Zug.
unclear-which = Wen genau fragst du, und wonach genau?
unclear-word = Wer oder was ist `{ $word }`?
unclear-what = Wonach fragst du { $player }?
unclear-whom = Wen bittest du um { $wanted }: { $names }?
unclear-attribute = Hier wird nach { $attribute } gefragt, nicht nach { $other }.
unclear-one-card = Hier wird nach { $attribute } gefragt, nicht nach einer einzelnen Karte.
unclear-label = Das steht nicht zur Wahl.
unclear-meant = Meinst du { $lines }?
unclear-command = Meinst du den Befehl `{ $command }`?
unclear-rest-dropped = Nach `{ $line }` passt nicht alles, deshalb wird der Rest weggelassen.
unclear-rest = Was nach `{ $line }` kommt, passt nicht, deshalb wurde nichts gespielt. Versuch es nur mit `{ $line }`.
line-too-long = Diese Zeile ist zu lang für einen Zug.
line-not-text = Diese Zeile ist kein UTF-8-Text. Versuch es noch einmal.
line-interrupted = Tippe zum Aufhören `{ command-quit }` oder drücke Strg-D. Das Spiel bleibt gespeichert.
yes-or-no = (ja/nein)

## Commands. Each is one word, which `help` lists and Tab completes.

command-ask = frage
command-hand = hand
command-table = tisch
command-score = punkte
command-pond = teich
command-repeat = wiederholen
command-history = verlauf
command-hint = tipp
command-cancel = abbrechen
command-undo = rückgängig
command-rules = regeln
command-save = speichern
command-load = laden
command-reload = neuladen
command-deal = austeilen
command-review = auswertung
command-help = hilfe
command-quit = ende

help-file = DATEI
help-hand = deine Karten
help-table = die Karten aller Spieler und was sie abgelegt haben
help-score = der Punktestand in einer Zeile
help-pond = wie viele Karten es noch zu ziehen gibt
help-repeat = noch einmal der letzte Zug
help-history = was bisher geschah
help-hint = ein guter Zug und der Grund dafür
help-cancel = einen angefangenen Zug abbrechen
help-undo = den letzten Zug zurücknehmen
help-rules = wie dieses Spiel geht
help-save = das Spiel in einer Datei speichern
help-load = ein gespeichertes Spiel fortsetzen
help-reload = die Regeldateien neu einlesen und das Spiel damit nachspielen
help-deal = die nächste Runde; geht auch mit `nochmal` und `neustart`
help-review = die Wendepunkte der Runde, sobald sie vorbei ist
help-help = diese Liste
help-quit = aufhören; ein angefangenes Spiel bleibt für `gofish play --resume` gespeichert

## Other ways to type things, with commas between them. Letter case, accents and apostrophes
## don't count, and English always works too.

typed-filler = frage, frag, fragen, fragt, nach, bitte, bitten, um, hast, haste, hat, habt, habe, hab,
    haben, hättest, haettest, hätte, haette, hättet, haettet, du, ihr, ich, mir, mich, dir, dich,
    euch, gib, gibst, gebt, geben, gibt, gibt's, es, her, rück, rueck, raus, zeig, der, die, das, den,
    dem, des, ein, eine, einen, einem, einer, ne, nen, paar, einige, welche, irgendwelche,
    irgendein, irgendeine, irgendeinen, dein, deine, deinen, deinem, deiner, eure, euren, euer,
    mein, meine, meinen, meinem, meiner, all, alle, allen, alles, jemand, irgendjemand, irgendwer,
    wer, leute, von, vom, für, fuer, zu, zum, zur, an, bei, auf, karte, karten, möchte, moechte,
    will, wünsche, wuensche, brauche, brauch, suche, nehme, kann, kannst, könnte, koennte, könntest,
    koenntest, würde, wuerde, würdest, wuerdest, darf, kriege, krieg, kriegen, bekomme, bekommen,
    gern, gerne, danke, vielleicht, zufällig, zufaellig, eventuell, etwa, noch, denn, doch, mal,
    sag, wohl, auch, schon, jetzt, nun, also, na, so, gut, ok, okay, hallo, hey, he, hi, äh, aeh,
    ähm, aehm, hm, hmm, liebe, lieber, wie, wäre, waere, wär's, ist, sind, da, hause, daheim, wort,
    etwas, was, gegenstück, gegenstueck, passt, passende, passendes, passenden,
    bestimmt, sicher, oder, ob, sie, er, mit, nehm, hätt, haett, möcht, moecht, zufälligerweise
typed-prefixes = { "" }
typed-please = bitte, danke, dankeschön, dankeschoen
typed-courtesies = zeig, zeige, zeigen, anzeigen, gib, sehen, mir, mal, mein, meine, meinen, der, die,
    das, den, ein, eine, einen, ich, brauche, brauch, möchte, moechte, will, was, wie, ist, sind, es,
    spiel,
    nen, ne
typed-of = in, von
typed-links = und, dann, danach, mit, &, +
typed-articles = { "" }
typed-myself = ich, mich, mir
typed-yes = j, ja, ja bitte, ja gern, ja gerne, jo, jap, jep, jawohl, klar, na klar, gern, gerne,
    sicher, ok, okay, bereit, los, mach das
typed-no = n, nein, nee, ne, nö, noe, nein danke, lieber nicht
typed-declining = passen, keine, passe, ablehnen, nein, nichts, nix, keins, keinen, überspringen,
    ueberspringen
typed-rank = { $rank ->
    [ace] assen, ässer, aesser, einser, einsen
    [two] zwo, zweier, zweiern, 2er, 2en
    [three] dreier, dreiern, 3er, 3en
    [four] vierer, vierern, 4er, 4en
    [five] fuenf, fuenfen, fünfer, fuenfer, fünfern, fuenfern, 5er, 5en
    [six] sechser, sechsern, 6er, 6en
    [seven] siebener, siebenern, siebner, siebnern, siebnen, 7er, 7en
    [eight] achter, achtern, 8er, 8en
    [nine] neuner, neunern, 9er, 9en
    [ten] zehner, zehnern, 10er, 10en
    [jack] bub, bauer, bauern, junge, jungen, jungs
    [queen] königin, koenigin, königinnen, koeniginnen
   *[king] königen, koenig, koenige, koenigen
}
typed-suit = { $suit ->
    [clubs] kreuz, kreuze, kreuzen, treff
    [diamonds] karo, karos, ecken
    [hearts] herz, herzen
   *[spades] pik, piks, schippe, schippen, schaufel
}
typed-card-color = { $color ->
    [red] rot, rote, roter, rotes, roten, rotem
   *[black] schwarz, schwarze, schwarzer, schwarzes, schwarzen, schwarzem
}

typed-hand = karten, blatt, handkarten, was habe ich, was hab ich, welche karten habe ich,
    welche karten hab ich, was habe ich auf der hand
typed-history = protokoll
typed-review = rückblick, rueckblick, auswerten
typed-save = speichere, sichern
typed-load = lade
typed-table = quartette, paare, sätze, saetze, familien, übersicht, uebersicht
typed-score = stand, punktestand, spielstand, wie steht es, wie steht's, wer gewinnt, wer führt,
    wer fuehrt, wer liegt vorn, gewinne ich
typed-pond = stapel, nachziehstapel, talon, wie viele noch, wie viele karten noch,
    wie viele karten sind noch da, wie viele karten sind übrig, wie viele karten sind uebrig
typed-repeat = wiederhole, wiederhol, wie bitte, sag das nochmal, sag das noch mal, was ist passiert,
    was ist gerade passiert, was war das, letzter zug
typed-turn = zug, wer ist dran, wer ist am zug, wer ist an der reihe, bin ich dran, bin ich am zug,
    wer kommt jetzt, wer kommt dran,
    wer ist jetzt dran, wer ist denn dran, bin ich jetzt dran
typed-hint = tip, hinweis, rat, was soll ich fragen, wonach soll ich fragen, wen soll ich fragen,
    was soll ich spielen
typed-what-now = was nun, was jetzt, und jetzt, was soll ich tun, was soll ich machen, was muss ich tun,
    was mache ich jetzt, was kann ich tun, was soll ich tippen, wie frage ich, ich komme nicht weiter,
    ich weiß nicht, ich weiss nicht, weiß nicht, weiss nicht, keine ahnung, ich verstehe nicht,
    ich verstehe das nicht, hä, hae, was,
    weiter, wie geht es weiter, wie geht's weiter
typed-cancel = abbruch, doch nicht, egal, vergiss es, schon gut
typed-rules = regel, spielregeln, anleitung, spielanleitung, wie geht das, wie geht das spiel,
    wie spielt man, wie spielt man das, wie gewinne ich, wie gewinnt man
typed-deal = nochmal, noch mal, noch einmal, neu, neustart, neu starten, neu geben, neu austeilen,
    neues spiel, neue runde, neue partie, nächste runde, naechste runde, nächste partie,
    naechste partie, nächstes spiel, naechstes spiel, noch eine runde, nochmal spielen,
    noch mal spielen, von vorn, von vorne, revanche,
    noch ein spiel, noch eine partie, mischen, neu mischen
typed-help = befehle, hilf mir, ich brauche hilfe
typed-quit = beenden, tschüss, tschuess, tschüs, tschues, tschüß, tschau, ciao, auf wiedersehen
typed-give-up = stopp, stop, schluss, aufhören, aufhoeren, aufgeben, verlassen, ich gebe auf,
    ich geb auf, ich höre auf, ich hoere auf, ich will aufhören, ich will aufhoeren, ich mag nicht mehr,
    keine lust mehr,
    ich will nicht mehr, ich hör auf, ich hab keine lust mehr, ich habe keine lust mehr
typed-back = zurück, zurueck, geh zurück, geh zurueck, zurücknehmen, zuruecknehmen, rueckgaengig,
    zug zurück, zug zurueck, zug zurücknehmen, zug zuruecknehmen, rückgängig machen
typed-go-fish = geh fischen, geh angeln, fischen, angeln,
    hab ich nicht, habe ich nicht
typed-draw = ziehen, zieh, ziehe, ich ziehe, nachziehen, karte ziehen, eine karte ziehen, karte nehmen,
    ich muss ziehen, ich zieh
typed-pass = passen, passe, ich passe, aussetzen, überspringen, ueberspringen
typed-how-many = wie viele, wieviele, wie viel, wieviel, habe ich, hab ich
typed-how-many-filler = sind, noch, übrig, uebrig, in, auf, hand, halte, davon, eigentlich
typed-the-game = das spiel, mein spiel, dieses spiel, den spielstand, spiel, es
typed-save-as = als, unter, in
typed-load-from = aus, von

## What the commands say

turn-of = { $who ->
    [you] Du bist dran.
   *[other] { $player } ist dran.
}
turn-of-nobody = Niemand ist dran.
score-of = { $names } { $number }
score-line = Punktestand: { $scores }.
pond-size = Im { $pond ->
    [Teich] Teich
   *[other] Stapel „{ $pond }“
} gibt es noch { $cards }.
pond-none = Es gibt keine Karten zum Ziehen.
holds-cards = { $who ->
    [you] Du hast { $cards }.
   *[other] { $player } hat { $cards }.
}
holds-these = Du hast { $count }: { $list }.
holds-none = Du hast keine.
holds-unclear = Das kann ich nicht zählen. `{ command-hand }` zeigt deine Karten und `{ command-table }` alles andere.
nothing-yet = Bisher ist nichts passiert.
history-hidden = Hier zählt dein Gedächtnis: Nur ein `{ command-hint }` erinnert an frühere Züge.
memory-begins = Merk dir, so viel du kannst, denn gleich wird der Bildschirm geleert.
press-enter = Weiter mit Enter.
hiding-cards = Deine Karten werden verdeckt ...
pass-keyboard = Gib an { $player } weiter. { $player }, drücke Enter, wenn niemand sonst zusieht.
game-is-over = Diese { $game ->
    [match] Partie
   *[hand] Runde
} ist vorbei. Tippe `nochmal` oder `{ command-deal }` für die nächste, sonst `{ command-quit }`.
game-is-stuck = Das Spiel steckt fest. Versuch es mit `{ command-reload }`, `{ command-undo }` oder `{ command-quit }`.
fault-advice = Das Spiel steht so wie vor diesem Zug. Korrigiere das Skript und tippe `{ command-reload }`, sonst `{ command-undo }`, `{ command-save }` oder `{ command-quit }`.
play-goes-on = Das Spiel geht weiter.
confirm-quit = Möchtest du aufhören? Ein angefangenes Spiel bleibt gespeichert.
confirm-undo = Meinst du `{ command-undo }`, um den letzten Zug zurückzunehmen?
confirm-deal = Diese { $game ->
    [match] Partie
   *[hand] Runde
} ist noch nicht vorbei. Beiseitelegen und neu austeilen?
confirm-drop = { $later ->
    [0] Zug { $number } von { $player } passt nicht zu den neuen Regeln. Soll er gestrichen werden?
    [1] Zug { $number } von { $player } passt nicht zu den neuen Regeln. Sollen er und der Zug danach gestrichen werden?
   *[other] Zug { $number } von { $player } passt nicht zu den neuen Regeln. Sollen er und die { $later } Züge danach gestrichen werden?
}
confirm-replace-moves = { $file } gibt es schon, und zwar mit Zügen, die in diesem Spiel fehlen. Ersetzen?
confirm-replace-file = { $file } gibt es schon, und es ist nicht dieses Spiel. Ersetzen?
go-fish-by-script = In diesem Spiel wird anders geantwortet. Wie, das siehst du, wenn du gefragt wirst.
go-fish-by-table = Der Tisch antwortet für dich, wenn du nach etwas gefragt wirst, das du nicht hast.
draw-by-table = Du ziehst automatisch, wenn deine Frage danebengeht.
draw-nothing = Du musst gerade nichts ziehen.
pass-by-table = Solange du einen Zug hast, darfst du nicht passen. Hast du keinen, passt der Tisch für dich.
undone = { $who ->
    [you] Dein letzter Zug ist zurückgenommen.
   *[other] Der letzte Zug von { $player } ist zurückgenommen.
}
undone-recap = So stand es vorher:
undo-nothing = Es gibt keinen Zug zum Zurücknehmen.
undo-too-far = So weit lässt sich das Spiel nicht zurückdrehen.
canceled = Der Zug ist abgebrochen.
cancel-nothing = Du hast keinen Zug angefangen, den du abbrechen könntest.
cancel-too-late = Zum Abbrechen ist es bei diesem Zug zu spät.
saved = Gespeichert als { $file }
save-failed = Speichern als { $file } geht nicht: { $error }
save-declined = Es wurde nichts gespeichert. Versuch `{ command-save }` mit einem anderen Namen.
load-which = Welche Datei? Tippe zum Beispiel `{ command-load } { $file }`.
load-failed = Es wurde nichts geladen: { $error }
reloaded = { $count ->
    [one] Die Regeln sind neu geladen, { $count } Zug wurde nachgespielt.
   *[other] Die Regeln sind neu geladen, { $count } Züge wurden nachgespielt.
}
rules-unchanged = Das Spiel geht mit den bisherigen Regeln weiter.
set-aside = Das angefangene Spiel bleibt gespeichert. So kommst du dorthin zurück:
game-kept = Das Spiel bleibt gespeichert. So geht es weiter: { $command }
goodbye = Tschüss!

## The children's table. The keys are the same in every language.

kids-keys = ⏎ Enter   ? Tipp   Q Ende
kids-quiz-keys = ⏎ Enter   ? Tipp   Esc Ende
kids-any-key = ⏎ beliebige Taste
kids-again = ⏎ Enter: nochmal   Q Ende
kids-enter = ⏎ Enter
kids-pass-to = Gib an { $player } weiter.
kids-leave = Willst du aufhören?
kids-leave-keys = Q oder Y: aufhören   ⏎ weiterspielen
kids-memory = Merk dir, so viel du kannst. Ab jetzt erinnert nur noch ein Tipp an frühere Züge.
kids-pass = passen
kids-done = fertig

## The rules, as on the lid of a box. $book and $books are bare nouns here, and $a_book is a phrase.

manual-aim = Ziel des Spiels
manual-need = Das brauchst du
manual-setup = Vorbereitung
manual-turn = Dein Zug
manual-miss = Daneben
manual-scoring = Wertung
manual-empty-hand = Keine Karten mehr
manual-end = Spielende
manual-house-rule = Hausregel
manual-phase = Die Phase „{ $phase }“
manual-variation = Variante „{ $variation }“
manual-rare = Sonderfälle

aim = { $goal ->
    [most-books] Sammle mehr { $books } als alle anderen.
    [most-points] Hol mehr { $noun } als alle anderen.
    [fewest-points] Hol weniger { $noun } als alle anderen.
   *[fewest-cards] Werde deine Karten los.
}
aim-of-team = { $goal ->
    [fewest-points] Holt weniger { $noun } als jedes andere Team.
    [fewest-cards] Werdet die Karten eures Teams los.
   *[other] Holt mehr { $noun } als jedes andere Team.
}
aim-of-all = { $table ->
    [alone] Schaff das Spiel ganz allein.
   *[together] Ihr seid ein Team: Ihr gewinnt oder verliert gemeinsam.
}

need-players = Ein Spiel für { $sizes } { $most ->
    [one] Person
   *[other] Personen
}.
need-deck-for = Die Kartenangaben hier gelten für { $count } Personen.
need-french = { $decks ->
    [one] Du brauchst ein gewöhnliches Kartenspiel mit 52 Karten, ohne Joker.
   *[other] Du brauchst { $decks } gewöhnliche Kartenspiele mit je 52 Karten, ohne Joker.
}
need-without = Nimm { $list } heraus.
need-without-rank = die { ranks }
need-without-suit = die { suit }-Karten
need-extras = Nimm noch dazu: { $list }.
need-total = Das macht { $cards }.
need-listed = Du brauchst diese { $cards }:
need-listed-copies = Du brauchst von jeder dieser Karten { $copies } Stück, zusammen also { $cards }:
need-unlisted = Du brauchst die { $cards }, die zu diesem Spiel gehören.

setup-teams = Bildet { $teams } gleich große Teams und setzt euch so, dass die Teams reihum abwechselnd dran sind.
setup-together = Ihr seid ein Team, aber verratet einander nicht, was ihr auf der Hand habt.
setup-deal = Mische und teile an alle je { $cards } aus.
setup-deal-alone = Mische und nimm dir { $cards }.
setup-deal-by-size = Mische und teile aus: { $list }.
setup-deal-for = je { $cards } bei { $sizes } Personen
setup-deal-all = Mische und verteile alle Karten.
setup-uneven = Manche bekommen dabei vielleicht eine Karte mehr als andere.
setup-pond = Leg den Rest verdeckt in die Mitte: Das ist der { $pond ->
    [Teich] Teich
   *[other] Stapel „{ $pond }“
}.
setup-pile = { $facing ->
    [up] Lass Platz für den Stapel „{ $pile }“, dessen Karten offen liegen.
   *[down] Lass Platz für den Stapel „{ $pile }“, dessen Karten verdeckt liegen.
}
setup-start = Lass dir nicht in die Karten schauen. Wer links vom Geber sitzt, fängt an.

turn-of-house-rule = Mach einen Zug, wie die Hausregel ihn beschreibt. Danach ist die Person links von dir dran.
turn-alone = Mach einen Zug nach dem anderen, wie die Hausregel es beschreibt.
ask-whom = { $whom ->
    [everyone] Frag alle anderen auf einmal.
    [left] Frag die nächste Person links von dir.
    [right] Frag die nächste Person rechts von dir.
    [opponents] Such dir aus, wen von der Gegenseite du fragst.
   *[anyone] Such dir aus, wen du fragst.
}
ask-what = { $kind ->
    [rank] Frag nach einem Kartenwert.
    [card] Frag nach einer bestimmten Karte.
    [match] Nenne eine Karte und frag nach ihrem Gegenstück. Verrate nicht, welches das ist.
   *[other] Gefragt wird nach { $attribute }: Sag, was du möchtest.
}
ask-must-hold = { $kind ->
    [rank] Du musst selbst schon eine Karte mit diesem Wert haben.
    [card] Du musst die gleiche Karte selbst haben.
    [match] Die Karte, die du nennst, musst du auf der Hand haben.
   *[other] Du musst selbst schon so eine Karte haben.
}
ask-must-share = Du musst schon eine andere Karte { $attribute ->
    [Wert] mit demselben Wert
    [Familie] aus derselben Familie
   *[other] mit demselben Merkmal ({ $attribute })
} haben.
ask-any = Du musst so eine Karte nicht selbst haben.
ask-any-other = Es darf jede Karte sein, die du nicht selbst auf der Hand hast.
ask-example = Zum Beispiel: „{ $sentence }“
ask-example-holding = Wenn du zum Beispiel { $card } hast, kannst du sagen: „{ $sentence }“
ask-example-name = Ben
ask-give = { $give ->
    [the-card] Wer gefragt wird und die Karte hat, muss sie dir geben.
    [every-match] Wer gefragt wird und passende Karten hat, muss sie dir alle geben.
    [one] Wer gefragt wird und solche Karten hat, muss dir eine davon geben.
    [some] Wer gefragt wird und solche Karten hat, muss sie dir geben, aber höchstens { $count }.
   *[all] Wer gefragt wird und solche Karten hat, muss sie dir alle geben.
}
ask-then = { $next ->
    [again] Dann darfst du weiterfragen.
   *[pass] Dann ist dein Zug vorbei, und die Person links von dir ist dran.
}

miss-say = { $whom ->
    [everyone] Hat niemand, wonach du gefragt hast, sagen alle: „{ $words }“
   *[other] Hat die gefragte Person nichts davon, sagt sie: „{ $words }“
}
miss-draw = Zieh { $cards } { $pond ->
    [Teich] aus dem Teich
   *[other] vom Stapel „{ $pond }“
}.
miss-draw-until = Zieh so lange { $pond ->
    [Teich] aus dem Teich
   *[other] vom Stapel „{ $pond }“
}, bis du bekommst, wonach du gefragt hast, und behalte alle gezogenen Karten.
miss-lucky = { $lucky ->
    [any-book] Machst du damit { $a_book } voll, zeig die Karte und frag weiter.
   *[asked] Ziehst du, wonach du gefragt hast, zeig die Karte und frag weiter.
}
miss-otherwise = { $next ->
    [asked] Sonst ist dein Zug vorbei, und die gefragte Person ist dran.
   *[left] Sonst ist dein Zug vorbei, und die Person links von dir ist dran.
}
miss-then = { $next ->
    [asked] Danach ist dein Zug vorbei, und die gefragte Person ist dran.
   *[left] Danach ist dein Zug vorbei, und die Person links von dir ist dran.
}
miss-no-pond = Ist der { $pond ->
    [Teich] Teich
   *[other] Stapel „{ $pond }“
} leer, endet dein Zug einfach, wenn eine Frage danebengeht.

book-is = { $kind ->
    [identical] { $count ->
        [0] Alle Exemplare einer Karte ergeben { $a_book }.
       *[other] Je { $count } gleiche Karten ergeben { $a_book }.
    }
    [match] { $count ->
        [0] Alle Karten, die zusammenpassen, ergeben { $a_book }.
       *[other] Je { $count } Karten, die zusammenpassen, ergeben { $a_book }.
    }
   *[other] { $count ->
        [0] Alle
       *[other] Je { $count }
    } Karten { $attribute ->
        [Wert] mit demselben Wert
        [Familie] aus derselben Familie
       *[other] mit demselben Merkmal ({ $attribute })
    } ergeben { $a_book }.
}
book-lay = { $facing ->
    [up] Sobald du sie beisammen hast, legst du sie offen vor dir ab.
   *[down] Sobald du sie beisammen hast, zeigst du sie und legst sie verdeckt vor dir ab.
}
book-at-deal = Das gilt auch für die Karten, die du beim Austeilen bekommst.
book-points = Pro { $book } gibt es { $points }.

refill-when = { $when ->
    [own-turn] { $below ->
        [1] Hast du keine Karten, wenn du drankommst, ziehst du zuerst
       *[other] Hast du weniger als { $below } Karten, wenn du drankommst, ziehst du zuerst
    }
   *[at-once] { $below ->
        [1] Hast du keine Karten mehr, ziehst du sofort
       *[other] Hast du weniger als { $below } Karten, ziehst du sofort
    }
} { $pond ->
    [Teich] aus dem Teich
   *[other] vom Stapel „{ $pond }“
} { $when ->
    [own-turn] nach.
   *[at-once] nach, auch wenn du nicht dran bist.
}
refill-to = { $count ->
    [0] Zieh, bis du so viele Karten hast wie am Anfang oder keine mehr da sind.
    [1] Zieh nur eine Karte.
   *[other] Zieh, bis du { $count } Karten hast oder keine mehr da sind.
}
refill-none = Wenn du keine Karten mehr hast, ziehst du keine neuen.
without-cards = { $may ->
    [both] Auch ohne Karten darfst du fragen und gefragt werden.
    [ask] Auch ohne Karten darfst du fragen, aber niemand darf dich fragen.
    [be-asked] Solange du keine Karten hast, setzt du aus, darfst aber gefragt werden und kannst noch gewinnen.
    [nothing] Solange du keine Karten hast, setzt du aus, und niemand darf dich fragen. Gewinnen kannst du trotzdem.
   *[win] Auch ohne Karten kannst du noch gewinnen.
}

end-of-game = Das Spiel endet, wenn { $list }.
end-of-deal = Eine Runde endet, wenn { $list }.
end-hand-empty = jemand keine Karten mehr hat
end-pond-empty = der { $pond ->
    [Teich] Teich
   *[other] Stapel „{ $pond }“
} leer ist
end-all-laid = alle { $books } abgelegt sind
end-played-out = keine Karte mehr den Besitzer wechseln kann
end-deal-again = Dann werden alle Karten gemischt, und wer links vom Geber sitzt, teilt neu aus. Deine { $noun } nimmst du in die nächste Runde mit.
end-match-points = Die Partie ist vorbei, wenn jemand am Ende einer Runde mindestens { $points } hat.
end-match-team-points = Die Partie ist vorbei, wenn ein Team am Ende einer Runde mindestens { $points } hat.
end-match-deals = { $count ->
    [one] Es wird nur eine Runde gespielt.
   *[other] Die Partie dauert höchstens { $count } Runden.
}
end-winner = { $goal ->
    [most-books] Wer die meisten { $books } hat, gewinnt.
    [most-points] Wer die meisten { $noun } hat, gewinnt.
    [fewest-points] Wer die wenigsten { $noun } hat, gewinnt.
   *[fewest-cards] Wer die wenigsten Karten hat, gewinnt.
}
end-team-winner = { $goal ->
    [fewest-points] Jedes Team zählt seine { $noun } zusammen, und das Team mit den wenigsten gewinnt.
    [fewest-cards] Jedes Team zählt seine Karten zusammen, und das Team mit den wenigsten gewinnt.
   *[other] Jedes Team zählt seine { $noun } zusammen, und das Team mit den meisten gewinnt.
}
end-tie-break = { $goal ->
    [fewest-points] Bei Gleichstand gewinnt, wer weniger { $noun } hat.
    [fewest-cards] Bei Gleichstand gewinnt, wer weniger Karten hat.
   *[other] Bei Gleichstand gewinnt, wer mehr { $noun } hat.
}
end-tie = Bei einem Unentschieden wird der Sieg geteilt.
end-all-win = { $table ->
    [alone] Dann hast du gewonnen.
   *[together] Dann habt ihr alle gewonnen.
}
end-by-house-rule = { $table ->
    [alone] Die Hausregel sagt, ob du gewonnen hast.
   *[together] Die Hausregel sagt, ob ihr alle gewonnen oder verloren habt.
}

house-rule-first = Diese Regel hat Vorrang vor den Regeln oben.
house-rule-untold = Dieses Spiel hat eine eigene Regel, die aber nicht aufgeschrieben wurde.
rare-none-left = Du darfst nicht nach etwas fragen, das niemand sonst haben kann.
rare-bluff = Du darfst bluffen und nach etwas fragen, das niemand sonst haben kann.
rare-empty-target = Du darfst auch jemanden fragen, der keine Karten hat.
rare-sure-miss = Ist das aber deine einzige mögliche Frage und gibt es nichts zu ziehen, musst du passen.
rare-stuck = Wenn du Karten hast, aber nach nichts fragen kannst, passt du.
rare-stuck-draw = Wenn du Karten hast, aber nach nichts fragen kannst, passt du. Zieh vorher eine Karte, falls noch eine da ist und jemand anderes noch Karten hat.

## Paper

print-advice = Drucke auf { $paper }-Papier mit 100 %, nicht an die Seite angepasst.
print-advice-backs = Drucke auf { $paper }-Papier mit 100 %, nicht an die Seite angepasst, beidseitig, über die lange Kante gewendet.
print-answers = Lösungen

## A hosted table

page-name = Go Fish
page-language = Sprache
page-table = Tisch { $number }
page-code = Der Code deines Tisches
page-go = Zum Tisch
page-offline = Keine Verbindung. Neuer Versuch …
page-unreachable = Das ist nicht angekommen. Versuch es noch einmal.
page-close = Schließen
page-menu = Tisch
page-voice = Vorlesen
page-history = Was bisher geschah
page-rules = Regeln
page-invite = Jemanden einladen
page-take-seat = Nimm Platz
page-your-name = Dein Name
page-your-picture = Dein Bild
page-sit-down = Platz nehmen
page-watch = Nur zuschauen
page-guests = Am Tisch
page-deal = Austeilen
page-players = Spieler
page-piles = Stapel
page-hand = Deine Karten
page-hint = Tipp
page-none = Keine
page-no-reply = Weiß ich nicht
page-stand-in = Einen Bot einspringen lassen
page-review = Auswertung
page-again = Neu austeilen
page-join-next = In der nächsten Runde mitspielen
page-ask = Frag
page-everyone = alle
page-done = Fertig
page-pick-card = Tippe auf eine Karte
page-pick-player = Tippe an, wen du fragst
page-pick-wanted = Tippe an, wonach du fragst
page-hand-over = Tippe auf die Karte, um sie abzugeben.
page-bot = Bot
page-away = abwesend
page-out = raus
page-next-deal = In der nächsten Runde:
page-recalled = Woran ein Tipp erinnert
picture = { $picture ->
    [octopus] Krake
    [turtle] Schildkröte
    [spouting-whale] Wal mit Fontäne
    [crab] Krabbe
    [dolphin] Delfin
    [penguin] Pinguin
    [pufferfish] Kugelfisch
    [shark] Hai
    [squid] Tintenfisch
    [shrimp] Garnele
    [crocodile] Krokodil
    [duck] Ente
    [shell] Muschel
    [lobster] Hummer
    [blue-whale] Blauwal
   *[fish] Fisch
}

headline-fault = Eine Hausregel hat einen Fehler, deshalb ist diese Runde vorbei. Der Grund steht im Terminal des Gastgebers.
headline-deal = Teile aus, wenn alle da sind.
headline-lobby = Warten auf Mitspieler.
headline-bot = Ein Bot spielt für dich.
headline-turn = { $who ->
    [you] Du bist dran.
   *[other] { $player } ist dran.
}
headline-away = Warten auf { $player } (gerade abwesend).
headline-waiting = Warten auf { $player }.
prompt-move = Du bist dran: Wähle einen Zug.
prompt-ask = Du bist dran: Frag nach einer Karte.
prompt-ask-or-move = Du bist dran: Frag oder wähle einen Zug.

denied-no-token = Setz dich zuerst an den Tisch und sende dann das Token, das du bekommst.
denied-wrong-token = Dieses Token gehört hier zu keinem Platz. Vielleicht wurde der Platz auf ein anderes Gerät übertragen oder entfernt.
denied-no-table = Diesen Tisch gibt es nicht. Prüfe den Code oder scanne ihn noch einmal.
denied-name = Gib einen Namen mit höchstens { $count } Buchstaben an, der nicht nur eine Zahl ist.
denied-name-taken = So heißt hier schon jemand.
denied-full = Dieser Tisch ist voll.
denied-under-way = Es läuft gerade ein Spiel.
denied-nobody-seated = An diesem Tisch sitzt noch niemand.
denied-nobody-gone = Noch ist niemand lange genug abwesend.
denied-no-such-person = An diesem Tisch heißt niemand so.
denied-no-hint = Für diesen Zug gibt es keinen Tipp.
denied-no-seat = In dieser Runde hast du nicht mitgespielt.
denied-guesses = Es gab zu viele falsche Codes. Warte kurz und versuch es noch einmal.
denied-crowded = An diesem Tisch warten zu viele Anfragen.
denied-busy = Dieser Tisch ist beschäftigt. Versuch es gleich noch einmal.

## The host's page and terminal

host-title = Gastgeber für { $title }
host-deal-all = An alle austeilen
host-print = Codes drucken
host-scan = Scanne den Code, um „{ $title }“ zu spielen.
host-waiting = Warten aufs Austeilen.
host-empty = Noch ist niemand da.
host-playing = Das Spiel läuft.
host-fault = Eine Hausregel hat einen Fehler. Der Grund steht im Terminal.
host-hands-won = Gewonnene Runden
host-points = Punkte
host-missed = Was falsch war
host-missed-question = Frage
host-missed-answer = Antwort
host-missed-times = Wie oft
host-missed-replies = Wer was getippt hat
host-hand-back = Platz zurückgeben
host-hand-to-bot = An einen Bot übergeben
host-move = Auf ein neues Gerät übertragen
host-remove = Entfernen
host-confirm-remove = { $player } entfernen?
host-new-link = Scanne diesen Code mit dem neuen Gerät. Er öffnet den Platz samt Karten, zeig ihn also niemandem sonst.
host-ready = „{ $title }“ ist bereit. Scanne den Code oder öffne { $link }
host-ready-tables = „{ $title }“ ist an { $count } Tischen bereit. Die Codes zum Ausdrucken stehen auf der Gastgeberseite.
host-seats = Plätze an einem Tisch: bis zu { $count }.
host-own-page = Die Gastgeberseite, nur für dich: { $link }
host-other-networks = In den anderen Netzwerken dieses Computers versuch es mit { $links }
host-advice = Wenn sich Handys nicht verbinden können, prüfe, ob sie im Netzwerk dieses Computers sind, ob seine Firewall Port { $port } durchlässt und ob das WLAN die Geräte voneinander trennt, wie es Gastnetze tun. Strg-C beendet den Server, und alle Spiele bleiben gespeichert.
host-joined = { $player } ist dazugekommen.
host-removed = { $player } wurde entfernt.
host-kept = Alle Spiele bleiben gespeichert. So geht es weiter: gofish host --resume
