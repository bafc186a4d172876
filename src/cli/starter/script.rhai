// Queens count double.

// The comment above is what `gofish rules` tells the players.
// A rule hook gets the answer so far as its last argument, and returns a new one.
fn points(game, book, points) {
    if book.cards[0].rank == "Q" { points * 2 } else { points }
}

// An event hook is told what happened, and may change the game:
//
// fn on_ask(game, ask) {
//     if ask.lucky { game.add_points(ask.player, 1); }
// }
