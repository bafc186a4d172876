// This script changes nothing yet.

// The comment above is what `gofish rules` tells the players.
// Here is a hook to start from, which gives a point for a lucky draw:
//
// fn on_ask(game, ask) {
//     if ask.lucky { game.add_points(ask.player, 1); }
// }
