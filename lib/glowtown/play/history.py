"""A record and the position that it leads to, with undo, redo and restart."""

from __future__ import annotations

from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.game import Game
    from glowtown.saves.record import Record

# A longer record is condensed, so that it fits a save and replays quickly.
_MOST_MOVES = 64
_MOVES_KEPT_FOR_UNDO = 24


class History:
    def __init__(self, rules: type[Game], record: Record) -> None:
        self._rules = rules
        self.record = record
        self._undone: list[list[int]] = []
        self._replay()

    def make(self, move: int) -> None:
        """Add a legal move."""
        self._undone.clear()
        self.record.moves.append(move)
        self._apply(move)
        if len(self.record.moves) > _MOST_MOVES and self.game.condensed():
            self._condense()

    def undo(self) -> bool:
        """Take back a person's last move and the replies to it, unless it revealed something."""
        if self._last_choice < 0:
            return False
        self._rewind(self._last_choice)
        return True

    def restart(self) -> None:
        """Go back to the set-up; redo brings everything back."""
        if self.record.moves:
            self._rewind(0)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        for move in self._undone.pop():
            self.record.moves.append(move)
            self._apply(move)

    def _rewind(self, length: int) -> None:
        self._undone.append(self.record.moves[length:])
        del self.record.moves[length:]
        self._replay()

    def _replay(self) -> None:
        self.game = self._rules(self.record.setup)
        self._last_choice = -1
        self._applied = 0
        for move in self.record.moves:
            self._apply(move)

    def _apply(self, move: int) -> None:
        game = self.game
        if self.record.seats[game.turn] == PERSON:
            self._last_choice = -1 if game.reveals(move) else self._applied
        self._applied += 1
        game.apply(move)

    def _condense(self) -> None:
        record = self.record
        earlier = self._rules(record.setup)
        for move in record.moves[:-_MOVES_KEPT_FOR_UNDO]:
            earlier.apply(move)
        condensed = earlier.condensed()
        if condensed:
            record.setup, moves = condensed
            moves += record.moves[-_MOVES_KEPT_FOR_UNDO:]
            dropped = len(record.moves) - len(moves)
            self._last_choice = max(-1, self._last_choice - dropped)
            self._applied = len(moves)
            record.moves = moves
