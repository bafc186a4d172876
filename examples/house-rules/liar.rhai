// The player asked may deny holding the cards, and the asker may challenge any
// denial. A liar who is caught hands them over and loses a point; a wrong
// challenger loses one.

fn answer(game, ask, cards) {
    let has_them = !cards.is_empty();
    if has_them && game.choose(ask.target, "Hand them over?", ["give", "deny"]) == "give" {
        return cards;
    }

    let target = game.name(ask.target);
    if game.choose(ask.player, `${target} denies having any.`, ["believe", "challenge"]) == "believe" {
        return [];
    }

    game.say(`Challenge! ${target} ${if has_them { "lied" } else { "told the truth" }}.`);
    game.add_points(if has_them { ask.target } else { ask.player }, -1);
    cards
}
