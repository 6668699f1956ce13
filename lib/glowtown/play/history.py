"""A record and the position that it leads to, with undo, redo and restart."""

from __future__ import annotations

from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.game import Game
    from glowtown.saves.record import Record

# A longer record is condensed, if its game knows how, so that it stays quick to save and replay.
_MOST_MOVES = 64
_MOVES_KEPT_FOR_UNDO = 24
_NOWHERE = -1


class History:
    def __init__(self, rules: type[Game], record: Record) -> None:
        """Raises IllegalMoveError if a record that came from a save does not replay."""
        self._rules = rules
        self.record = record
        self._replay(record.is_resumed)

    def make(self, move: int) -> None:
        """Add a legal move."""
        record = self.record
        record.undone.clear()
        record.moves.append(move)
        self._apply(move)
        if len(record.moves) > _MOST_MOVES and not record.given and self.game.condensed():
            self._condense()

    @property
    def can_undo(self) -> bool:
        """Never past anything that was revealed, whoever saw it, nor into another person's turn."""
        turn = self.game.turn
        is_anothers_turn = self.record.seats[turn] == PERSON and turn != self._last_chooser
        return self._last_choice >= self.record.given and not is_anothers_turn

    def undo(self) -> bool:
        """Take back a person's last move and the replies to it."""
        if not self.can_undo:
            return False
        self._rewind(self._last_choice)
        return True

    def restart(self) -> None:
        """Go back to the beginning; redo brings everything back."""
        if len(self.record.moves) > self.record.given:
            self._rewind(self.record.given)

    @property
    def can_redo(self) -> bool:
        return bool(self.record.undone)

    def redo(self) -> None:
        for move in self.record.undone.pop():
            if self.game.refusal(move):  # it came from a save that the rules no longer accept
                self.record.undone.clear()
                return
            self.record.moves.append(move)
            self._apply(move)

    def _rewind(self, length: int) -> None:
        self.record.is_clean = False
        self.record.undone.append(self.record.moves[length:])
        del self.record.moves[length:]
        self._replay(False)

    def _replay(self, is_checked: bool) -> None:
        self.game = self._rules(self.record.setup)
        # Where a person last chose a move that may be taken back, and that person's seat.
        self._last_choice = self._last_chooser = _NOWHERE
        self._applied = 0
        for move in self.record.moves:
            self._apply(move, is_checked)

    def _apply(self, move: int, is_checked: bool = False) -> None:
        game = self.game
        if game.reveals(move):
            self._last_choice = _NOWHERE
        elif self.record.seats[game.turn] == PERSON:
            self._last_choice = self._applied
            self._last_chooser = game.turn
        self._applied += 1
        if is_checked:
            game.play(move)
        else:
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
            self._last_choice = max(_NOWHERE, self._last_choice - dropped)
            self._applied = len(moves)
            record.moves = moves
