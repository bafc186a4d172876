fn points(game, book, points) {
    let card = book.cards[0];
    if card.rank == "A" { 15 } else { card.value }
}
