from glowtown.lamps.rules import Lamps

from glowtown.ink import BRIGHT, DIM, PULSE, WHITE, YELLOW
from glowtown.keys import RIGHT, A
from glowtown.view import View


class LampsView(View):
    rules = Lamps
    cursor = 0

    def press(self, key):
        if key == A:
            return self.cursor
        if key == RIGHT:
            self.cursor = (self.cursor + 1) % 9
        return super().press(key)

    def show_hint(self, move, reveal):
        self.cursor = move

    def draw(self, frame):
        side = frame.size // 4
        for lamp, is_lit in enumerate(self.game.lit):
            ink = YELLOW | BRIGHT if is_lit else WHITE | DIM
            frame.fill(lamp % 3 * side, lamp // 3 * side, side, side, ink)
        frame.dot(self.cursor % 3 * side, self.cursor // 3 * side, WHITE | PULSE)

    def caption(self):
        text = self.stage.text
        return "", text("lamps.left", sum(self.game.lit)), text("lamps.keys")


VIEW = LampsView
