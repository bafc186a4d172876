// Two teams sit alternately, and you ask only opponents. The half-suits are
// low (2 to 7) and high (9 to ace). On your turn you may claim one of which
// you hold a card, by naming the teammate who holds each of the six. All right
// scores for your team, any card with an opponent scores for theirs, and
// otherwise nobody scores. The team with most half-suits wins.

fn deck(players, cards) {
    cards.map(|card| {
        card.half = `${if card.value in 2..=7 { "low" } else { "high" }} ${card.suit}`;
        card
    })
}

fn team(game, player) {
    game.players.filter(|other| other % 2 == player % 2)
}

fn score(game, player) {
    team(game, player).reduce(|sum, mate| sum + game.points(mate), 0)
}

fn on_turn(game, player) {
    let names = team(game, player).map(|mate| game.name(mate)).join(", ");
    let theirs = score(game, game.left(player));
    game.tell(player, `Your team (${names}) has ${score(game, player)}; theirs has ${theirs}.`);
}

fn can_ask(game, ask) {
    if ask.target % 2 == ask.player % 2 { "Ask an opponent, not a teammate." }
}

fn moves(game, player, moves) {
    moves + game.hand(player).values("half").map(|half| `claim ${half}`)
}

fn on_move(game, player, label) {
    if !label.starts_with("claim ") { return; }

    let cards = game.deck.having("half", label.sub_string(6));
    let ours = team(game, player);
    let named = cards.map(|card| game.choose_player(player, `Who holds ${card}?`, ours));
    let holders = cards.map(|card| game.holder(card));
    let opponent = holders.find(|holder| holder !in ours);

    if named == holders {
        game.say("The claim is right.");
        game.lay(player, cards);
        game.next = player;
    } else if opponent != () {
        game.say("The claim is wrong: an opponent held a card.");
        game.lay(opponent, cards);
    } else {
        game.say("The team held them all, but not as claimed. Nobody scores.");
        for mate in ours {
            game.discard(mate, cards.filter(|card| game.holder(card) == mate));
        }
    }
}

fn winners(game, winners) {
    game.players.filter(|player| score(game, player) >= score(game, game.left(player)))
}
