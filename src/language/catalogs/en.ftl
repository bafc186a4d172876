### English. docs/contributing.md says how to mend a catalog, or add one.
###
### $player is a name, and $who is "you" if that is the reader, or else "other". Where a second
### person, $target, takes part, $who is "to-you" if that one is the reader.
### $cards and $wanted are the object of a verb: "7♣ 7♦", "a card", "sevens", "the Fox".
### $books is a whole phrase, such as "a pair" or "3 pairs", and so is $points.
### $noun is what the ruleset calls points. It and the ruleset's other nouns
### ($pile, $pond, $attribute, $phase) come with no gender or case.
### What stands between backticks must be a line that can be typed.

language-name = English

## Lists and numbers

# $initial is the first letter of $last, in lower case, or "other" if that is not Latin.
list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-more = { $count } more
label = { $label }:
quoted = "{ $words }"
number-range = { $least } to { $most }
cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
# $number is for showing, and $count for choosing the form. $one and $several are nouns.
points = { $count ->
    [one] { $number } { $one }
   *[other] { $number } { $several }
}
# $one and $several are the ruleset's nouns.
books = { $count ->
    [one] { $count } { $one }
   *[other] { $count } { $several }
}
picks-up-to = up to { $cards }
picks-between = { $least } to { $cards }
you = you

## Cards

rank = { $rank ->
    [ace] ace
    [two] two
    [three] three
    [four] four
    [five] five
    [six] six
    [seven] seven
    [eight] eight
    [nine] nine
    [ten] ten
    [jack] jack
    [queen] queen
   *[king] king
}
ranks = { $rank ->
    [six] sixes
   *[other] { rank }s
}
suit = { $suit ->
    [clubs] clubs
    [diamonds] diamonds
    [hearts] hearts
   *[spades] spades
}
card-color = { $color ->
    [red] red
   *[black] black
}
# A card of the common 52, by itself and then as the object of a verb.
french-card = { rank } of { suit }
the-french-card = the { french-card }
all-four = four { ranks }
# $count is 2 or 3.
several-of-a-rank = { $count ->
    [2] two
   *[3] three
} { ranks } ({ $suits })
# What is asked for.
wanted-rank = { ranks }
wanted-rank-of-color = { card-color } { ranks }
# Any other value of several words, such as a category.
wanted-phrase = { $words }
# Any other card as the object of a verb. Its $shape is "noun" (Fox, with a picture), "title"
# (Mr Bun, 1/2), or any other "words".
named-card = { $shape ->
    [noun] the { $name }
    [title] { $name }
   *[words] "{ $name }"
}
# $count is at least 2.
copies-of-card = { $count } { $shape ->
    [words] "{ $name }"
   *[other] { $name }
} cards
unseen-cards = { $count ->
    [one] a card
   *[other] { $count } cards
}

## Words that many rulesets use. A ruleset's own translation comes before these.

# A $kind of book is "four" cards, a "book" of another size, a "pair" or a "family".
book-one = { $kind ->
    [pair] pair
    [family] family
   *[other] book
}
book-several = { $kind ->
    [pair] pairs
    [family] families
   *[other] books
}
# As the object of a verb. Any "other" kind is called $book.
book-a = { $kind ->
    [other] one { $book }
   *[book] a { book-one }
}
common-pond = pond
common-discards = discards
common-point = point
common-points = points
common-miss = Go fish!
common-joker = Joker
common-rank = rank
common-suit = suit
common-color = color
common-value = value
common-family = family
common-player = Player
common-families-summary = Collect whole families, one member at a time.
common-matches-summary = Name a card of yours, and ask for its match.
common-pairs-summary = Ask for a card that you hold, and collect pairs.
common-shared-answers = Some cards have several matches, and any of them will do. As soon as you hold a card and its match, show them and lay them down. Each pair is worth 1 point.
title-with = { $game } with { $extras }

## The story

story-ask = { $who ->
    [you] You ask { $target } for { $wanted }.
    [to-you] { $player } asks you for { $wanted }.
   *[other] { $player } asks { $target } for { $wanted }.
}
story-ask-everyone = { $who ->
    [you] You ask everyone for { $wanted }.
   *[other] { $player } asks everyone for { $wanted }.
}
# $words are the ruleset's own. In the first they name whoever is asked, and in the second they don't.
story-ask-aloud = { $who ->
    [you] You ask: "{ $words }"
   *[other] { $player } asks: "{ $words }"
}
story-ask-someone-aloud = { $who ->
    [you] You ask { $target }: "{ $words }"
    [to-you] { $player } asks you: "{ $words }"
   *[other] { $player } asks { $target }: "{ $words }"
}
# It stands for a name in "Ben, do you have any sevens?"
everyone = Everyone
story-says = { $who ->
    [you] You say "{ $words }"
   *[other] { $player } says "{ $words }"
}
story-unanswered = The ask goes unanswered.
story-dealt = { $who ->
    [you] You are dealt { $cards }.
   *[other] { $player } is dealt { $cards }.
}
story-hand-over = { $who ->
    [you] You hand over { $cards }.
   *[other] { $player } hands over { $cards }.
}
story-draw = { $who ->
    [you] You draw { $cards }.
   *[other] { $player } draws { $cards }.
}
story-refill = { $who ->
    [you] You refill with { $cards }.
   *[other] { $player } refills with { $cards }.
}
story-give = { $who ->
    [you] You give { $target } { $cards }.
    [to-you] { $player } gives you { $cards }.
   *[other] { $player } gives { $target } { $cards }.
}
# These cards go toward a book that someone else lays.
story-put-down = { $who ->
    [you] You put down { $cards }.
   *[other] { $player } puts down { $cards }.
}
# $target owns the book, which is called $book.
story-add-to-book = { $who ->
    [you] You add { $cards } to { $target }'s { $book }.
    [to-you] { $player } adds { $cards } to your { $book }.
   *[other] { $player } adds { $cards } to { $target }'s { $book }.
}
story-add-to-own-book = { $who ->
    [you] You add { $cards } to your { $book }.
   *[other] { $player } adds { $cards } to their own { $book }.
}
story-take = { $who ->
    [you] You take { $cards } from the { $pile }.
   *[other] { $player } takes { $cards } from the { $pile }.
}
story-put-on = { $who ->
    [you] You put { $cards } on the { $pile }.
   *[other] { $player } puts { $cards } on the { $pile }.
}
story-put-under = { $who ->
    [you] You put { $cards } under the { $pile }.
   *[other] { $player } puts { $cards } under the { $pile }.
}
story-put-back = { $who ->
    [you] You put { $cards } back in the { $pile }.
   *[other] { $player } puts { $cards } back in the { $pile }.
}
story-discard = { $who ->
    [you] You discard { $cards }.
   *[other] { $player } discards { $cards }.
}
story-take-back = { $who ->
    [you] You take back { $cards }.
   *[other] { $player } takes back { $cards }.
}
# $count cards go from one pile "on", "under" or just "to" another.
story-between-piles = From the { $from }, { $cards } { $count ->
    [one] goes
   *[other] go
} { $end ->
    [on] on
    [under] under
   *[to] to
} the { $to }.
story-lucky = A lucky draw!
story-show = { $who ->
    [you] You show { $cards }.
   *[other] { $player } shows { $cards }.
}
story-nobody-holds = Nobody holds { $cards }.
# $list has each book's cards.
story-lay = { $who ->
    [you] You lay { $books }: { $list }.
   *[other] { $player } lays { $books }: { $list }.
}
# One book, whose cards are all called $name.
story-lay-alike = { $who ->
    [you] You lay { $books } of { $name } cards.
   *[other] { $player } lays { $books } of { $name } cards.
}
story-laid = { $who ->
    [you] You laid { $list }.
   *[other] { $player } laid { $list }.
}
story-nothing-to-ask = { $who ->
    [you] You have nothing to ask for.
   *[other] { $player } has nothing to ask for.
}
# A move of a house rule's, such as "claim".
story-move = { $who ->
    [you] You call "{ $label }".
   *[other] { $player } calls "{ $label }".
}
# $answer ends with its own full stop.
story-answer = { $who ->
    [you] You answer: { $answer }
   *[other] { $player } answers: { $answer }
}
answer-none = none
# These follow the answer to a quiz.
story-right = Right!
story-wrong = That isn't it.
story-no-reply = { $who ->
    [you] You don't know.
   *[other] { $player } doesn't know.
}
story-pass = { $who ->
    [you] You pass.
   *[other] { $player } passes.
}
story-shuffle = The cards in the { $pile } are shuffled.
story-take-book = { $who ->
    [you] You take { $books } from { $target }.
    [to-you] { $player } takes { $books } from you.
   *[other] { $player } takes { $books } from { $target }.
}
story-gain = { $who ->
    [you] You gain { $points }.
   *[other] { $player } gains { $points }.
}
story-lose = { $who ->
    [you] You lose { $points }.
   *[other] { $player } loses { $points }.
}
story-whisper = To { $player }: { $words }
story-out-of-game = { $who ->
    [you] You are out of the game.
   *[other] { $player } is out of the game.
}
story-out-of-deal = { $who ->
    [you] You are out of this deal.
   *[other] { $player } is out of this deal.
}
story-deal-over = Deal { $deal } is over.
story-points-so-far = { $noun } so far: { $scores }.
story-deals = { $who ->
    [you] You deal.
   *[other] { $player } deals.
}
story-phase = The { $phase } phase begins.
story-undone = A move has been taken back since you last looked.
story-unfinished = { $who ->
    [you] The game is unfinished. You play next.
   *[other] The game is unfinished. { $player } plays next.
}
ending-stalled = The game has stalled: it reached its limit of moves, and nobody wins.
ending-nobody = Game over: nobody wins.
ending-winner = { $who ->
    [you] Game over: you win!
   *[other] Game over: { $player } wins!
}
# $names lists the winners, and $who is "you" if the reader is among them.
ending-team = Game over: { $names } win as a team!
ending-shared = Game over: { $names } share the win!
# For someone who plays alone.
ending-lost = { $who ->
    [you] Game over: you lose this time.
   *[other] Game over: { $player } loses this time.
}
ending-all-win = Game over: everyone wins together!
ending-all-lose = Game over: everyone loses this time.

## The table

# A person who has given no name is called Player.
seat-you = { $player } (you)
seat-you-out = { $player } (you, out)
seat-out = { $player } (out)
seat-spoken = Seat { $row }.
pile-empty = empty
hand-heading = Your hand:
hand-empty = no cards
hand-size = Your hand has { $cards }.
hand-needs = You need { $cards }.
hand-needs-briefly = (need { $list })
table-team = Team { $number } ({ $names }): { $cards }, { $points }
table-together = Together: { $cards }, { $points }
table-deal = Deal { $deal }
table-deal-of = Deal { $deal } of { $deals }
table-deal-to = Deal { $deal }, playing to { $points }
table-deal-of-to = Deal { $deal } of at most { $deals }, playing to { $points }

# A $game is one "hand", or a "match" of several deals.
intro-players = { $count ->
    [one] { $count } player.
   *[other] { $count } players.
}
intro-players-seed = { $count ->
    [one] { $count } player, seed { $seed }.
   *[other] { $count } players, seed { $seed }.
}
intro-simulated = { $count ->
    [one] { $count } player, seed { $seed }, game { $number }.
   *[other] { $count } players, seed { $seed }, game { $number }.
}
intro-next = { $game ->
    [match] { $title }, match { $number }.
   *[hand] { $title }, hand { $number }.
}
intro-starter-wins = With { $count } players, whoever starts can't lose. Take turns to deal, or seat another player.
tip-unfinished = You have an unfinished game: `gofish play --resume` goes on with it.
tip-other-games = There are other games in `gofish list`, and other levels: `--bots expert`.
games-won = { $game ->
    [match] Matches won: { $scores }.
   *[hand] Hands won: { $scores }.
}
games-won-and-lost = Games won: { $won }. Games lost: { $lost }.
dealt-from-seed = This { $game } was dealt from seed { $seed }.
after-game = Type `{ command-deal }` or `again` for the next { $game }, `{ command-review }` to look back, or `{ command-quit }`.
no-move-bots = This { $game } ended before your turn came. The bots played it out.
no-move-bots-again = This { $game } ended before your turn came. The bots played it out, since whoever gets a card asks again.
no-move-all-laid = This { $game } ended before anyone could move: every card made { $books } as it was dealt.
no-move-hand-empty = { $who ->
    [you] This { $game } ended before anyone could move: you had no cards left after the deal, which ends play.
   *[other] This { $game } ended before anyone could move: { $player } had no cards left after the deal, which ends play.
}
no-move-house-rule = This { $game } ended before anyone could move: the house rule ended it, or left nobody a move.
no-move-no-ask = This { $game } ended before anyone could move: the deal left nobody anything to ask for.

## Refusals

refused-out-of-turn = It isn't your turn.
refused-stale = The game has moved on since then.
refused-fault = A house rule failed, so that wasn't played.
refused-over = The game is over.
refused-answer-first = Answer the question first.
refused-not-offered = That isn't on offer now.
refused-empty-handed = You can't ask without cards.
refused-needs-target = Say whom you are asking.
refused-goes-to-everyone = An ask goes to everyone at once, so name no player.
refused-yourself = You can't ask yourself.
refused-no-cards = { $player } has no cards.
refused-sure-miss = A sure miss needs a card to draw, or another ask to be open to you.
refused-nobody-has-cards = Nobody else has any cards.
refused-teammate = { $player } is on your team: ask an opponent.
refused-not-neighbor = { $side ->
    [left] You may ask only { $player }, on your left.
   *[right] You may ask only { $player }, on your right.
}
refused-count = Pick { $cards }.
refused-too-long = That is too long to be an answer.
refused-family = To ask for { $wanted } you must hold a card of the same { $attribute }.
refused-not-your-card = Name a card of your own: you don't hold { $wanted }.
refused-not-held = You can ask only for what you hold, and you { $number ->
    [any] have no { $wanted }.
   *[one] don't have { $wanted }.
}
refused-no-match-left = Nobody else can have a match for { $wanted }.
refused-all-out = Nobody can have { $wanted } any more: all are laid down or out of play.
refused-own-card = You hold { $wanted } yourself.
refused-hold-all = Nobody else can have { $wanted }: you hold all that are left.
refused-house-rule = A house rule doesn't allow that ask.

## Hints and reviews

hint-type = Try `{ $line }`.
hint-choose = Try "{ $label }".
hint-ask = Ask { $target } for { $wanted }.
hint-ask-everyone = Ask everyone for { $wanted }.
hint-none = There is no move for you to make.
hint-letter = The answer starts with "{ $letter }".
reason-guess = It is only a guess, since there is nothing to go on here.
reason-only-choice = There is nothing else to do.
reason-advised = It is the house rule's own advice, which may be only a best guess.
reason-about-even = Going by what you have seen, no other choice is clearly better.
reason-looks-best = Going by what you have seen, it should leave you better off than any other choice.
reason-moves-on = Play has been getting nowhere, and this moves it on.
reason-held = From what has been seen it is there, though a house rule may let them keep it.
reason-sure-book = From what has been seen, it is a sure hit that completes { $books }.
reason-sure-hit = From what has been seen, it is a sure hit.
reason-least-harm = Nothing that you can ask for is likely to hit, and this does least harm.
reason-all-but-sure = Going by where else the cards could be, it can hardly miss.
reason-likeliest = It is the likeliest hit, at about { $percent }%.
reason-promising = You hold { $cards } toward { $books }, and the chance of a hit is about { $percent }%.
# Books count against a player.
reason-harmless = It is the least likely to land you with { $books }.
reason-matching = It is the likeliest to complete { $books }.

review-for = For { $player }:
review-too-early = A review comes once the hand is over. For now, try `{ command-hint }`.
review-no-slip = From what you could see, none of your choices was clearly worse than another.
review-slip = You chose "{ $made }". From what you had seen, "{ $better }" was clearly better.
review-no-miss = From what you could see, you missed no sure hit.
review-asked = You asked { $target } for { $wanted }.
review-asked-everyone = You asked everyone for { $wanted }.
review-well-remembered = That made { $books }. Well remembered!
review-hopeless = That couldn't hit: { $player } had already shown that they had none, and had got no card since.
review-better = Asking { $target } for { $wanted } was a sure hit.
review-better-everyone = Asking for { $wanted } was a sure hit.
review-would-have-made = It would have made { $books }.
# These follow the question of a quiz that was missed.
review-reply = You said "{ $reply }".
review-no-reply = You didn't know.
review-solution = The answer is "{ $solution }".
clue-asked = { $player } had asked for { $wanted }, so must have held one.
clue-asked-in-family = { $player } had asked for { $wanted }, so held one of its kind, and the others were ruled out.
clue-given = { $who ->
    [you] You had given { $target } { $cards }.
   *[other] { $player } had given { $target } { $cards }.
}
clue-taken = { $player } had taken { $cards }.
clue-shown = { $player } had shown { $cards }.
clue-taken-back = { $player } had laid and taken back { $cards }.

## What may be typed

how-to-call = Type a move on offer. Its answers may follow on the same line.
how-to-ask-later = On your turn, type an ask, as in `{ command-ask } PLAYER WHAT`, or a move on offer.
how-to-ask = To ask, type `{ $line }`.
how-to-ask-or-say = To ask, type `{ $line }`, or `{ $sentence }`
# An ask as it is said at a table. It can be typed too, so its small words must be in typed-filler.
# It is for "any" of several cards, or for "one".
spoken-ask = { $number ->
    [any] { $target }, do you have any { $wanted }?
   *[one] { $target }, do you have { $wanted }?
}
spoken-ask-for-match = { $target }, do you have a match for { $wanted }?
tip-tab = Tab completes.
tip-stuck = Stuck? Type `{ command-hint }`, `{ command-rules }` or `{ command-help }`.
offer-asks = You may ask for { $list }.
offer-moves = You may type { $lines }.
offer-moves-too = You may also type { $lines }.
offer-moves-only = You can't ask, but may type { $lines }.
# These stand in brackets after a question.
answers-only = Press Enter for { $choice }
answers-or-decline = { $choices }; Enter or `{ $decline }` declines
answers-none = Press Enter for none
answers-typed = type your answer, or `/{ command-hint }`
answers-cards = { $cards }, on one line, from { $choices }
answers-cards-or-none = { $cards }, on one line, from { $choices }; or `{ $decline }`
advice-cards = Name { $cards } of those listed, as in `{ $line }`.
advice-answer = Answer { $lines }, or `{ command-undo }`.
advice-reply = Type your answer. Until then a command needs a slash, as in `/{ command-hint }` or `/{ command-quit }`.
advice-move = You could type `{ $line }`.
advice-help = Or type `{ command-help }`.

unclear = I don't understand `{ $line }`.
unclear-too-long = That is too long to be a move.
unclear-which = Which one player, and what one thing?
unclear-word = Who or what is `{ $word }`?
unclear-what = What do you ask { $player } for?
unclear-whom = Whom do you ask for { $wanted }: { $names }?
unclear-attribute = Here you ask by { $attribute }, not by { $other }.
unclear-one-card = Here you ask by { $attribute }, not for one card.
unclear-label = That isn't on offer.
unclear-meant = Do you mean { $lines }?
unclear-command = Do you mean the command `{ $command }`?
unclear-rest-dropped = Not all that follows `{ $line }` fits, so the rest is left out.
unclear-rest = What follows `{ $line }` doesn't fit, so nothing was played. Try `{ $line }` alone.
line-too-long = That line is too long to be a move.
line-not-text = That line isn't UTF-8 text. Try again.
line-interrupted = To leave, type `{ command-quit }` or press Ctrl-D. The game is kept.
yes-or-no = (yes/no)

## Commands. Each is one word, which `help` lists and Tab completes.

command-ask = ask
command-hand = hand
command-table = table
command-score = score
command-pond = pond
command-repeat = repeat
command-history = history
command-hint = hint
command-cancel = cancel
command-undo = undo
command-rules = rules
command-save = save
command-load = load
command-reload = reload
command-deal = deal
command-review = review
command-help = help
command-quit = quit

help-file = FILE
help-hand = your cards
help-table = everyone's cards and books
help-score = the score, in one line
help-pond = how many cards are left to draw
help-repeat = the last move again
help-history = what has happened
help-hint = a good move, and why
help-cancel = drop a move that you have begun
help-undo = take back the last move
help-rules = how this game is played
help-save = write the game to a file
help-load = go on with a saved game
help-reload = read the ruleset's files again, and replay the game under them
help-deal = the next hand; so do `again` and `restart`
help-review = once a hand is over, its turning points
help-help = this list
help-quit = leave; an unfinished game is kept for `gofish play --resume`

## Other ways to type things, with commas between them. Letter case, accents and apostrophes
## don't count, and English always works too.

# These are passed over in an ask. Each is one word, and a hyphen parts words.
typed-filler = ask, asks, asking, do, does, did, you, u, have, has, got, any, some, a, an, the, for,
    of, from, to, please, pls, thanks, thank, me, my, i, I'd, I'll, give, gimme, hand, over, can,
    could, may, would, will, like, want, need, get, all, your, card, cards, hey, hi, hello, yo, ok,
    okay, so, um, uh, hmm, well, now, there, happen, kindly, by, chance, everyone, everybody, anyone,
    anybody, her, his, one, ones, word, is, at, home, it, that, ya, match
# These may be written onto the front of a name, as "l'" is in French. There may be none.
typed-prefixes = { "" }
# These may end any line.
typed-please = please, pls, thanks
# These are passed over in a command.
typed-courtesies = show, give, see, me, my, the, a, i, need, what, what's, are, is, that, it, game
# It stands between a rank and a suit.
typed-of = of
# These stand between answers, or between two commands.
typed-links = and, then, with, &, +
# After one of these, a word of the filler is a card, as "as" is in French. There may be none.
typed-articles = { "" }
typed-myself = me
typed-yes = y, yes, yes please, yeah, yep, sure, ok, okay, ready, do it
typed-no = n, no, nope, no thanks
# The first passes up an offer, and the second picks no cards.
typed-declining = pass, none, decline, no, nothing, skip
# Besides the words in `rank` and `ranks`.
typed-rank = { $rank ->
    [ten] t
   *[other] { "" }
}
typed-suit = { suit }
typed-card-color = { card-color }

typed-hand = cards, what do i have, what cards do i have, what do i hold
typed-history = { "" }
typed-review = { "" }
# Each of these two is a list of single words.
typed-save = { "" }
typed-load = { "" }
typed-table = books
typed-score = scores, points, who is winning, who's winning, am i winning
typed-pond = deck, pile, how many left, how many cards left, how many cards are left
typed-repeat = say again, say that again, pardon, what happened, what just happened, come again
typed-turn = turn, whose turn, whose turn is it, who's turn is it, is it my turn, who is next, who's next
typed-hint = what should i ask, what should i ask for, what should i play
typed-what-now = what do i do, what do i do now, what now, what should i do, what can i do, what do i type,
    how do i ask, i'm stuck, i'm lost, i don't know, i don't understand, huh, what
typed-cancel = never mind, nevermind
typed-rules = how do i play, how to play, how do you play, how do we play, how do i win
typed-deal = again, new, restart, play again, deal again, start again, play over, deal over, start over,
    new hand, new deal, next hand, next deal
typed-help = commands, i need help, help me
typed-quit = exit, bye, goodbye
typed-give-up = stop, i give up, i quit, i'm done, i want to stop, i need to stop, i have to stop, i have to go,
    i want to quit, resign, leave, end
typed-back = back, go back
typed-go-fish = go fish
typed-draw = draw, draw card, draw one, take card, take one
typed-pass = pass, skip
# These begin a question such as "how many jacks do I have".
typed-how-many = how many, do i have, have i got, do i hold
# These are passed over in such a question, as the filler is.
typed-how-many-filler = are, left, in, hold, still, holds, hand
# As in "save the game as NAME" and "load from NAME".
typed-the-game = the game, my game, this game, game, it, for later, it for later
typed-save-as = as, to
typed-load-from = from

## What the commands say

turn-of = { $who ->
    [you] It is your turn.
   *[other] It is { $player }'s turn.
}
turn-of-nobody = It is nobody's turn.
# One side's entry in $scores.
score-of = { $names } { $number }
score-line = Score: { $scores }.
pond-size = The { $pond } has { $cards }.
pond-none = There are no cards to draw.
holds-cards = { $who ->
    [you] You have { $cards }.
   *[other] { $player } has { $cards }.
}
holds-these = You have { $count }: { $list }.
holds-none = You have none.
holds-unclear = I can't count that. `{ command-hand }` shows your cards, and `{ command-table }` the rest.
nothing-yet = Nothing has happened yet.
history-hidden = This is a test of memory: only a `{ command-hint }` recalls earlier turns.
memory-begins = Remember what you can, since the screen will be cleared.
press-enter = Press Enter to go on.
hiding-cards = Hiding your cards...
pass-keyboard = Pass to { $player }. { $player }, press Enter when only you can see.
game-is-over = This { $game } is over. Type `again` or `{ command-deal }` for the next, or `{ command-quit }`.
game-is-stuck = The game is stuck. Try `{ command-reload }`, `{ command-undo }` or `{ command-quit }`.
fault-advice = The game stands as it did before that move. Mend the script and type `{ command-reload }`, or else `{ command-undo }`, `{ command-save }` or `{ command-quit }`.
play-goes-on = Play goes on.
confirm-quit = Do you want to leave? An unfinished game is kept.
confirm-undo = Do you mean `{ command-undo }`, to take back the last move?
confirm-deal = This { $game } isn't over. Set it aside and deal the next?
confirm-drop = { $later ->
    [0] Move { $number }, by { $player }, doesn't fit the new rules. Drop it?
    [1] Move { $number }, by { $player }, doesn't fit the new rules. Drop it and the move after it?
   *[other] Move { $number }, by { $player }, doesn't fit the new rules. Drop it and the { $later } moves after it?
}
confirm-replace-moves = { $file } exists, and has moves that this game doesn't. Replace it?
confirm-replace-file = { $file } exists, and isn't this game. Replace it?
go-fish-by-script = This game has its own way of answering, which comes up when you are asked.
go-fish-by-table = The table answers for you, when you are asked for something that you lack.
draw-by-table = You draw without typing it, whenever your ask misses.
draw-nothing = There is no drawing for you to do now.
pass-by-table = You can't pass while you have a move. With none, the table passes for you.
undone = { $who ->
    [you] Your last move is taken back.
   *[other] { $player }'s last move is taken back.
}
undone-recap = This is how things stood before it:
undo-nothing = There is no move to take back.
undo-too-far = The game can't be played back so far.
canceled = That move is dropped.
cancel-nothing = There is no move under way for you to cancel.
cancel-too-late = That move has gone too far to be canceled.
saved = Saved as { $file }
save-failed = Can't save as { $file }: { $error }
save-declined = Nothing was saved. Try `{ command-save }` with another name.
load-which = Which file? Type it as in `{ command-load } { $file }`.
load-failed = Nothing was loaded: { $error }
reloaded = { $count ->
    [one] The rules are reloaded, with { $count } move replayed.
   *[other] The rules are reloaded, with { $count } moves replayed.
}
rules-unchanged = The game goes on under the rules that it had.
set-aside = The unfinished game is kept. To go back to it:
game-kept = The game is kept. To go on with it: { $command }
goodbye = Goodbye!

## The children's table. The keys are the same in every language.

kids-keys = ⏎ Enter   ? hint   Q quit
kids-quiz-keys = ⏎ Enter   ? hint   Esc quit
kids-any-key = ⏎ any key
kids-again = ⏎ Enter: again   Q quit
kids-enter = ⏎ Enter
kids-pass-to = Pass to { $player }.
kids-leave = Leave the game?
kids-leave-keys = Q or Y: leave   ⏎ play on
kids-memory = Remember what you can. From now on, only a hint recalls earlier turns.
# Each of these goes on a card that is 8 letters wide.
kids-pass = pass
kids-done = done

## The rules, as on the lid of a box. $book and $books are bare nouns here, and $a_book is a phrase.

manual-aim = The aim
manual-need = What you need
manual-setup = Setting up
manual-turn = Your turn
manual-miss = A miss
manual-scoring = Scoring
manual-empty-hand = An empty hand
manual-end = The end
manual-house-rule = House rule
manual-phase = The { $phase } phase
manual-variation = With { $variation }
manual-rare = Now and then

aim = { $goal ->
    [most-books] Collect more { $books } than anyone else.
    [most-points] Score more { $noun } than anyone else.
    [fewest-points] Score fewer { $noun } than anyone else.
   *[fewest-cards] Get rid of your cards.
}
aim-of-team = { $goal ->
    [fewest-points] Score fewer { $noun } than any other team.
    [fewest-cards] Get rid of your team's cards.
   *[other] Score more { $noun } than any other team.
}
# The $table is one player "alone", or several who play "together".
aim-of-all = { $table ->
    [alone] Beat the game on your own.
   *[together] Play as one team: you all win or lose together.
}

# $sizes is such as "2", "2 to 10" or "4 or 6", and $most is the last of them.
need-players = This is a game for { $sizes } { $most ->
    [one] player
   *[other] players
}.
need-deck-for = The cards here are those for { $count } players.
need-french = { $decks ->
    [one] Use an ordinary deck of 52 cards, without jokers.
   *[other] Use { $decks } ordinary decks of 52 cards, without jokers.
}
need-without = Take out { $list }.
need-without-rank = the { ranks }
need-without-suit = the { suit }
need-extras = Add these: { $list }.
need-total = That makes { $cards }.
# A list follows each of these.
need-listed = Use these { $cards }:
need-listed-copies = Use { $copies } of each of these, which makes { $cards }:
need-unlisted = Use this game's own { $cards }.

setup-teams = Make { $teams } teams of equal size, and sit so that the teams take turns around the table.
setup-together = You are one team, but don't tell each other what you hold.
setup-deal = Shuffle, and deal { $cards } to each player.
setup-deal-alone = Shuffle, and deal yourself { $cards }.
# $list is made of the next message.
setup-deal-by-size = Shuffle, and deal { $list }.
setup-deal-for = { $cards } each if there are { $sizes } players
setup-deal-all = Shuffle, and deal out all the cards.
setup-uneven = Some players may get one more than others.
setup-pond = Put the rest face down in the middle, as the { $pond }.
setup-pile = { $facing ->
    [up] Leave room for the { $pile }, whose cards lie face up.
   *[down] Leave room for the { $pile }, whose cards lie face down.
}
setup-start = Keep your hand hidden. The player on the dealer's left starts.

turn-of-house-rule = Make a move as the house rule says. Then the player on your left goes next.
turn-alone = Make one move after another, as the house rule says.
ask-whom = { $whom ->
    [everyone] Ask all the other players at once.
    [left] Ask the nearest player on your left.
    [right] Ask the nearest player on your right.
    [opponents] Choose an opponent to ask.
   *[anyone] Choose any other player to ask.
}
ask-what = { $kind ->
    [rank] Ask for a rank.
    [card] Ask for one card by name.
    [match] Name a card, and ask for its match. Don't say what the match is.
   *[other] Say which { $attribute } you want.
}
ask-must-hold = { $kind ->
    [rank] You must already hold a card of that rank.
    [card] You must hold the same card yourself.
    [match] The card that you name must be in your hand.
   *[other] You must already hold such a card.
}
ask-must-share = You must already hold another card of the same { $attribute }.
ask-any = You don't have to hold such a card already.
ask-any-other = It can be any card that isn't in your own hand.
ask-example = For example: "{ $sentence }"
ask-example-holding = For example, if you hold { $card }, you could say: "{ $sentence }"
# The player who is asked in the example.
ask-example-name = Ben
ask-give = { $give ->
    [the-card] If they have it, they must give it to you.
    [every-match] If they have any that match, they must give you all of those.
    [one] If they have any, they must give you one.
    [some] If they have any, they must give them to you, but no more than { $count }.
   *[all] If they have any, they must give you all of them.
}
ask-then = { $next ->
    [again] Then you ask again.
   *[pass] Then your turn is over, and the player on your left goes next.
}

miss-say = { $whom ->
    [everyone] If nobody has what you asked for, they say "{ $words }"
   *[other] If they don't have what you asked for, they say "{ $words }"
}
miss-draw = Draw { $cards } from the { $pond }.
miss-draw-until = Draw from the { $pond } until you get what you asked for, and keep all that you draw.
miss-lucky = { $lucky ->
    [any-book] If that completes { $a_book }, show the card and ask again.
   *[asked] If you draw what you asked for, show it and ask again.
}
miss-otherwise = { $next ->
    [asked] Otherwise your turn is over, and the player you asked goes next.
   *[left] Otherwise your turn is over, and the player on your left goes next.
}
miss-then = { $next ->
    [asked] Your turn is then over, and the player you asked goes next.
   *[left] Your turn is then over, and the player on your left goes next.
}
miss-no-pond = Once the { $pond } is empty, a miss just ends your turn.

# $count cards make a book, or where that is 0, all that there are of their kind. The $kind is
# "itself" where a book is called by its attribute, as a family is.
book-is = { $kind ->
    [identical] { $count ->
        [0] All the copies of one card make { $a_book }.
       *[other] Any { $count } identical cards make { $a_book }.
    }
    [itself] You need every member to make { $a_book }.
    [match] { $count ->
        [0] All the cards that match each other make { $a_book }.
       *[other] Any { $count } cards that match each other make { $a_book }.
    }
   *[other] { $count ->
        [0] All the cards of the same { $attribute } make { $a_book }.
       *[other] Any { $count } cards of the same { $attribute } make { $a_book }.
    }
}
book-lay = { $facing ->
    [up] As soon as you hold them, lay them face up in front of you.
   *[down] As soon as you hold them, show them and lay them face down in front of you.
}
book-at-deal = That goes for the cards that you are dealt, too.
book-points = Each { $book } is worth { $points }.

# A hand is refilled when it has fewer cards than $below: "at-once", or on the player's "own-turn".
refill-when = { $when ->
    [own-turn] { $below ->
        [1] If you have no cards when your turn comes, first draw from the { $pond }.
       *[other] If you have fewer than { $below } cards when your turn comes, first draw from the { $pond }.
    }
   *[at-once] { $below ->
        [1] Whenever you run out of cards, draw from the { $pond } at once, even if it isn't your turn.
       *[other] Whenever you have fewer than { $below } cards, draw from the { $pond } at once, even if it isn't your turn.
    }
}
refill-to = { $count ->
    [0] Draw until you have as many as you were dealt, or there are none left.
    [1] Draw just one card.
   *[other] Draw until you have { $count } cards, or there are none left.
}
refill-none = If you run out of cards, you don't draw new ones.
without-cards = { $may ->
    [both] While you have no cards, you may still ask and be asked.
    [ask] While you have no cards, you may still ask, but nobody may ask you.
    [be-asked] While you have no cards and can't draw any, you miss your turn, but may still be asked and can still win.
    [nothing] While you have no cards and can't draw any, you miss your turn and nobody may ask you, but you can still win.
   *[win] With no cards, you can still win.
}

# $list is made of the next four messages.
end-of-game = The game ends when { $list }.
end-of-deal = A deal ends when { $list }.
end-hand-empty = a player has no cards left
end-pond-empty = the { $pond } is empty
end-all-laid = all the { $books } have been laid
end-played-out = no more cards can change hands
end-deal-again = Then shuffle all the cards, and the player on the dealer's left deals again. Keep your { $noun } from deal to deal.
end-match-points = The match is over when a deal ends with someone on { $points } or more.
end-match-team-points = The match is over when a deal ends with a team on { $points } or more.
end-match-deals = { $count ->
    [one] There is only one deal.
   *[other] The match lasts for { $count } deals at most.
}
end-winner = { $goal ->
    [most-books] Whoever has the most { $books } wins.
    [most-points] Whoever has the most { $noun } wins.
    [fewest-points] Whoever has the fewest { $noun } wins.
   *[fewest-cards] Whoever has the fewest cards wins.
}
end-team-winner = { $goal ->
    [fewest-points] Teammates add up their { $noun }, and the team with the fewest wins.
    [fewest-cards] Teammates add up their cards, and the team with the fewest wins.
   *[other] Teammates add up their { $noun }, and the team with the most wins.
}
end-tie-break = { $goal ->
    [fewest-points] Among those who are level, the fewest { $noun } win.
    [fewest-cards] Among those who are level, the fewest cards win.
   *[other] Among those who are level, the most { $noun } win.
}
end-tie = If there is a tie, the win is shared.
end-all-win = { $table ->
    [alone] Then you have won.
   *[together] Then you have all won.
}
end-by-house-rule = { $table ->
    [alone] The house rule says whether you have won.
   *[together] The house rule says whether you have all won or all lost.
}

house-rule-first = Where this differs from the rules above, follow this.
house-rule-untold = This game has a rule of its own, which its author hasn't written down.
rare-none-left = Don't ask for something if all its cards are in your hand or out of play.
rare-bluff = You may bluff, by asking for something that nobody else could have.
rare-empty-target = You may ask a player who has no cards.
rare-sure-miss = But if that is the only ask you can make, and there is nothing to draw, you must pass.
rare-stuck = If you have cards but can't ask for anything, you pass.
rare-stuck-draw = If you have cards but can't ask for anything, you pass. First draw a card, if there is one and someone else still holds cards.

## Paper

print-advice = Print on { $paper } paper at 100%, not fitted to the page.
print-advice-backs = Print on { $paper } paper at 100%, not fitted to the page, on both sides, flipped on the long edge.
# The page that shows which cards match.
print-answers = Answers

## A hosted table

page-name = Go Fish
page-language = Language
page-table = Table { $number }
page-code = Your table's code
page-go = Go to the table
page-offline = Offline. Trying again…
page-unreachable = That didn't get through. Try again.
page-close = Close
page-menu = Table
page-voice = Read aloud
page-history = What has happened
page-rules = Rules
page-invite = Invite someone
page-take-seat = Take a seat
page-your-name = Your name
page-your-picture = Your picture
page-sit-down = Sit down
page-watch = Just watch
page-guests = At the table
page-deal = Deal
page-players = Players
page-piles = Piles
page-hand = Your hand
page-hint = Hint
page-none = None
page-no-reply = I don't know
page-stand-in = Let a bot stand in
page-review = Review
page-again = Deal again
page-join-next = Join the next deal
# On a button, before a player and a card.
page-ask = Ask
page-everyone = everyone
page-done = Done
page-pick-card = Tap a card
page-pick-player = Tap a player
page-pick-wanted = Tap what to ask for
page-hand-over = Tap the card to hand it over.
# Three short tags beside a name.
page-bot = bot
page-away = away
page-out = out
page-next-deal = In the next deal:
page-recalled = What a hint recalls
picture = { $picture ->
    [octopus] octopus
    [turtle] turtle
    [spouting-whale] spouting whale
    [crab] crab
    [dolphin] dolphin
    [penguin] penguin
    [pufferfish] pufferfish
    [shark] shark
    [squid] squid
    [shrimp] shrimp
    [crocodile] crocodile
    [duck] duck
    [shell] shell
    [lobster] lobster
    [blue-whale] blue whale
   *[fish] fish
}

headline-fault = A house rule has failed, so this hand is over. The host's terminal says why.
headline-deal = Deal when everyone is here.
headline-lobby = Waiting for players.
headline-bot = A bot is playing for you.
headline-turn = { $who ->
    [you] Your turn.
   *[other] { $player }'s turn.
}
headline-away = Waiting for { $player }, who is away.
headline-waiting = Waiting for { $player }.
prompt-move = Your turn: choose a move.
prompt-ask = Your turn: ask for a card.
prompt-ask-or-move = Your turn: ask, or choose a move.

denied-no-token = Join the table first, and send the token that you get.
denied-wrong-token = That token opens no seat here. The seat may have been moved or removed.
denied-no-table = There is no such table. Check the code, or scan it again.
denied-name = Give a name of up to { $count } letters that isn't just a number.
denied-name-taken = Someone here already has that name.
denied-full = This table is full.
denied-under-way = A game is under way.
denied-nobody-seated = Nobody is at this table yet.
denied-nobody-gone = Nobody has been away for long enough.
denied-no-such-person = Nobody of that name is at this table.
denied-no-hint = There is no hint for this move.
denied-no-seat = You had no seat in this hand.
denied-guesses = There have been too many wrong codes. Wait a moment, and try again.
denied-crowded = Too many requests are waiting at this table.
denied-busy = This table is busy. Try again in a moment.

## The host's page and terminal

host-title = Hosting { $title }
host-deal-all = Deal to all
host-print = Print the codes
host-scan = Scan the code to play { $title }.
host-waiting = Waiting for the deal.
host-empty = Nobody has come yet.
host-playing = Playing.
host-fault = A house rule has failed. The terminal says why.
host-hands-won = Hands won
host-points = Points
host-missed = What was missed
host-missed-question = Question
host-missed-answer = Answer
host-missed-times = Times
host-missed-replies = Who typed what
# A bot has been playing for someone, who now gets their seat again.
host-hand-back = Hand back
host-hand-to-bot = Hand to a bot
host-move = Move to a new device
host-remove = Remove
host-confirm-remove = Remove { $player }?
host-new-link = Scan this on the new device. It opens the seat and its hand, so show it to nobody else.
host-ready = { $title } is ready. Scan the code, or open { $link }
host-ready-tables = { $title } is ready at { $count } tables. The host's page has their codes to print.
host-seats = Seats at a table: up to { $count }.
host-own-page = The host's page, which is for you alone: { $link }
host-other-networks = On this computer's other networks, try { $links }
host-advice = If phones can't connect, check that they are on this computer's network, that its firewall lets port { $port } in, and that the Wi-Fi doesn't keep its clients apart, as guest networks do. Ctrl-C stops the host, and keeps every game.
host-joined = { $player } has joined.
host-removed = { $player } has been removed.
host-kept = Every game is kept. To go on with them: gofish host --resume
