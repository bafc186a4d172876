// Whoever hands over a card draws a new one.

fn on_ask(game, ask) {
    if ask.hit { game.draw(ask.target, ask.got.len()); }
}
