def advise(game):
    yield False, game.moves()[0]
