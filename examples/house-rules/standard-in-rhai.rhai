const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["clubs", "diamonds", "hearts", "spades"];

fn deck(players, cards) {
    let deck = [];
    for (rank, index) in RANKS {
        for suit in SUITS {
            let color = if suit in ["diamonds", "hearts"] { "red" } else { "black" };
            let name = rank + suit[0].to_upper();
            deck.push(#{ name: name, rank: rank, suit: suit, color: color, value: index + 1 });
        }
    }
    deck
}

fn deal_size(players, count) {
    if players <= 3 { 7 } else { 5 }
}

fn can_ask(game, ask) {
    if !game.holds(ask.player, "rank", ask.value) { "Ask for a rank that you hold." }
}

fn answer(game, ask, cards) {
    game.hand(ask.target).having("rank", ask.value)
}

fn books(game, player, books) {
    game.hand(player).groups("rank", 4)
}

fn points(game, book, points) {
    1
}

// With no cards in play, nobody could move anyway.
fn is_over(game, over) {
    game.pond_size == 0 && game.players.all(|player| game.hand_size(player) == 0)
}

fn winners(game, winners) {
    game.leaders
}
