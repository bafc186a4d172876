fn on_end(game) {
    if game.phase != "main" { return; }

    let leaders = game.leaders.map(|player| game.name(player)).join(", ");
    let books = game.points(game.leaders[0]);
    game.say(`The first round goes to ${leaders}, with ${books} books.`);
    game.say("Second round! Who laid what? The first with a pair of every rank wins.");
    for player in game.players {
        game.take_back(player);
    }
    game.data.ranks = game.deck.values("rank").len();
    game.next = game.leaders[0];
    game.start_phase("memory");
}

fn can_ask(game, ask) {
    if game.phase == "memory" && game.count(ask.player, "rank", ask.value) >= 2 {
        "Ask for a rank that you lack."
    }
}

fn is_over(game, over) {
    if game.phase == "memory" { !finishers(game).is_empty() }
}

fn winners(game, winners) {
    finishers(game)
}

// The players who hold a pair of every rank.
fn finishers(game) {
    let ranks = game.data.ranks;
    let found = [];
    for player in game.players {
        if game.hand_size(player) < 2 * ranks { continue; }
        if game.hand(player).groups("rank", 2).len() == ranks { found.push(player); }
    }
    found
}
