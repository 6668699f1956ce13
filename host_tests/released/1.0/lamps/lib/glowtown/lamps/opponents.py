def choose(game, strength, chance):
    yield None
    yield game.moves()[-1]
