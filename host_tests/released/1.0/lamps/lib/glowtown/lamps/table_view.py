from glowtown.lamps.puzzle_view import LampsView
from glowtown.lamps.rules import Duel


class DuelView(LampsView):
    rules = Duel


VIEW = DuelView
