// The half-suits are low (2 to 7) and high (9 to ace). On your turn you may
// claim one of which you hold a card, by naming the teammate who holds each of
// the six. All right scores for your team, and you go on. Any card with an
// opponent scores for theirs, and otherwise nobody scores.

fn deck(players, cards) {
    cards.map(|card| {
        card.half = `${if card.value in 2..=7 { "low" } else { "high" }} ${card.suit}`;
        card
    })
}

fn moves(game, player, moves) {
    if game.hand_size(player) > 0 { moves + ["claim"] }
}

fn on_move(game, player, label) {
    if label != "claim" { return; }

    let half = game.choose(player, "Which half-suit?", game.hand(player).values("half"));
    let cards = game.deck.having("half", half);
    let ours = game.teammates(player);
    let named = cards.map(|card| game.choose_player(player, `Who holds ${card}?`, ours));
    let holders = cards.map(|card| game.holder(card));
    let opponent = holders.find(|holder| holder !in ours);

    if named == holders {
        game.say(`The claim of ${half} is right.`);
        game.lay(player, cards);
        game.next = player;
    } else if opponent != () {
        game.say(`The claim of ${half} is wrong: an opponent held a card.`);
        game.lay(opponent, cards);
    } else {
        game.say(`The team held all of ${half}, but not as claimed. Nobody scores.`);
        game.put("discards", cards);
    }
}
