// The player asked may deny holding the cards, and the asker may challenge any
// denial. A liar who is caught hands them over and loses a point; a wrong
// challenger loses one.

fn answer(game, ask, cards) {
    // The question is put even when there is no choice, or it would give the cards away.
    let has_them = !cards.is_empty();
    let replies = if has_them { ["give", "deny"] } else { ["deny"] };
    if game.choose(ask.target, "What do you say?", replies) == "give" { return cards; }

    let target = game.name(ask.target);
    if game.choose(ask.player, `${target} denies having any.`, ["believe", "challenge"]) == "believe" {
        return [];
    }

    game.say(`Challenge! ${target} ${if has_them { "lied" } else { "told the truth" }}.`);
    game.add_points(if has_them { ask.target } else { ask.player }, -1);
    cards
}
