const PILES = ["left", "middle", "right"];

fn on_start(game) {
    let size = (game.pond_size + 2) / 3;
    for pile in PILES { game.put(pile, game.pile("pond").extract(0, size)); }
    game.show("Misses left", misses_left(game));
}

fn misses_left(game) {
    params.misses - (game.data.misses ?? 0)
}

fn piles_with_cards(game) {
    PILES.filter(|pile| game.pile_size(pile) > 0)
}

fn take_top_card(game, player, pile) {
    game.take(player, game.pile(pile)[0]);
}

fn on_turn(game, player) {
    let piles = piles_with_cards(game);
    if game.hand_size(player) == 0 && !piles.is_empty() { take_top_card(game, player, piles[0]); }
}

fn moves(game, player, moves) {
    moves + piles_with_cards(game)
}

fn ask_pile(game, player, pile) {
    let rank = game.choose(player, "Ask it for which rank?", game.hand(player).values("rank"));
    // This is noted before the pile is looked at, so that it is no secret from a bot.
    game.data.asked = (game.data.asked ?? []) + [[pile, rank]];

    let found = game.pile(pile).having("rank", rank);
    if found.is_empty() {
        game.say("Go fish!");
        take_top_card(game, player, pile);
        game.data.misses = (game.data.misses ?? 0) + 1;
        game.show("Misses left", max(misses_left(game), 0));
    } else {
        game.take(player, found);
    }
}

fn on_move(game, player, label) {
    if label in PILES { ask_pile(game, player, label); }
}

fn is_over(game, over) {
    over || misses_left(game) < 0
}

fn winners(game, winners) {
    if misses_left(game) < 0 { [] } else { winners }
}

// A pile that has been asked for a rank has no more of it.
fn untried_ranks(game, player, pile) {
    let asked = game.data.asked ?? [];
    game.hand(player).values("rank").filter(|rank| [pile, rank] !in asked)
}

fn bot_move(game, player, moves) {
    let piles = piles_with_cards(game).filter(|pile| !untried_ranks(game, player, pile).is_empty());
    piles.sort(|a, b| game.pile_size(b) - game.pile_size(a));
    piles.get(0)
}

fn bot_choose(game, player, question, choices) {
    if game.move in PILES { untried_ranks(game, player, game.move).get(0) }
}
