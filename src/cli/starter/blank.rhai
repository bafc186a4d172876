//

// A house rule can go here. Describe it for the players in the comment on the first line, which
// `gofish rules` shows.
//
// Here is a hook to start from, which gives a point for a lucky draw:
//
// fn on_ask(game, ask) {
//     if ask.lucky { game.add_points(ask.player, 1); }
// }
