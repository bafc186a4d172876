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
    let named = cards.map(|card| game.choose_player(player, who_holds(card), ours));
    let holders = cards.map(|card| game.holder(card));
    let opponent = holders.find(|holder| holder !in ours);

    if named == holders {
        game.say(`The claim of ${half} is right.`);
        game.lay(player, cards);
        game.next = next_in_team(game, player);
    } else if opponent != () {
        game.say(`The claim of ${half} is wrong: an opponent held a card.`);
        game.lay(opponent, cards);
    } else {
        game.say(`The team held all of ${half}, but not as claimed. Nobody scores.`);
        game.put("discards", cards);
    }
}

// The first of the team who still holds cards, starting with this player.
fn next_in_team(game, player) {
    let seat = player;
    for step in game.players {
        if seat in game.teammates(player) && game.hand_size(seat) > 0 { return seat; }
        seat = game.left(seat);
    }
    player
}

// A claim is too deep for a bot to find by trying. So it claims when it is sure,
// and guesses only when no ask could hit.
fn bot_move(game, player, moves) {
    if "claim" !in moves { return; }

    let ours = game.teammates(player);
    let theirs = game.teammates(game.left(player));
    let halves = game.hand(player).values("half").map(|half| game.deck.having("half", half));
    let is_sure = halves.some(|cards| cards.all(|card| game.holder(card) in ours));
    let may_hit = halves.some(|cards| cards.some(|card| theirs.some(|p| game.chance(p, card) > 0)));
    if is_sure || !may_hit { "claim" } else { false }
}

fn bot_choose(game, player, question, choices) {
    if game.move != "claim" { return; }

    let card = game.deck.find(|card| question == who_holds(card));
    if card != () { return best(choices, |mate| game.chance(mate, card)); }

    let ours = game.teammates(player);
    best(choices, |half| game.deck.having("half", half).reduce(|odds, card| {
        odds * game.chance(best(ours, |mate| game.chance(mate, card)), card)
    }, 1))
}

fn who_holds(card) { `Who holds ${card}?` }

fn best(items, score) {
    items.reduce(|best, item| if score.call(item) > score.call(best) { item } else { best }, items[0])
}
