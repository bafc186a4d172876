fn can_ask(game, ask) {
    if !game.holds(ask.player, "value", params.total - ask.value) {
        `Ask for a card that makes ${params.total} with one of yours.`
    }
}

// One pair is enough: the hook is called again until there is none.
fn books(game, player, books) {
    let hand = game.hand(player);
    for card in hand {
        for partner in hand.having("value", params.total - card.value) {
            if partner != card { return [[card, partner]]; }
        }
    }
    []
}
