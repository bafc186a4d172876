// The player asked may deny holding the cards, and the asker may challenge any
// denial. A liar who is caught hands them over and loses a point; a wrong
// challenger loses one.

fn answer(game, ask, cards) {
    // A question is put even when there is no choice, or it would give the cards away.
    let has_them = !cards.is_empty();
    let reply = if has_them {
        game.choose(ask.target, "Hand them over, or lie?", ["give", "deny"])
    } else {
        game.choose(ask.target, "You have none.", ["deny"])
    };
    if reply == "give" { return cards; }

    let target = game.name(ask.target);
    game.say(`${target} denies having any.`);
    if game.choose(ask.player, "Is that true?", ["believe", "challenge"]) == "believe" { return []; }

    game.say(`Challenge! ${target} ${if has_them { "lied" } else { "told the truth" }}.`);
    game.add_points(if has_them { ask.target } else { ask.player }, -1);
    cards
}
