// A book scores its face value: jack 11, queen 12, king 13, ace 15.

fn points(game, book, points) {
    let card = book.cards[0];
    if card.rank == "A" { 15 } else { card.value }
}
