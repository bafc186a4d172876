// The usual deck has one category for each player, up to six. In order, they are
// Give Tzedakah, Be a Friend, Welcome Guests, Be Kind to Animals, Honor Elders,
// and Take Care of the Earth.

// `params.categories` is "auto", a count, or a list of names.
fn deck(players, cards) {
    let all = cards.values("category");
    let choice = params.categories;
    if type_of(choice) == "string" && choice.to_lower() == "auto" {
        choice = min(players, all.len());
    }

    let names = switch type_of(choice) {
        "i64" => {
            if choice < 1 || choice > all.len() {
                throw `there are 1 to ${all.len()} categories to play with, not ${choice}`;
            }
            all.extract(0, choice)
        }
        "array" => choice,
        _ => [choice],
    };

    let chosen = [];
    for name in names {
        let found = cards.having("category", `${name}`);
        if found.is_empty() { throw `there is no category "${name}"; choose from ${all.join(", ")}`; }
        chosen.push(found[0].category);
    }
    cards.filter(|card| card.category in chosen)
}
