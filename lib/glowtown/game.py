"""What the shell, the solvers and the tests may ask of any game's rules."""

from __future__ import annotations


class IllegalMoveError(ValueError):
    """Its argument is the words key of the reason."""


class Game:
    """A position, reached from `setup` (which holds any seed) by moves below 65,536."""

    seats = 1
    turn = 0
    over = False

    def __init__(self, setup: bytes) -> None:
        self.setup = setup

    def moves(self) -> list[int]:
        """Every legal move; none once the game is over."""
        raise NotImplementedError

    def refusal(self, move: int) -> str:
        """The words key of the reason why `move` is illegal, or "" if it is legal."""
        raise NotImplementedError

    def apply(self, move: int) -> None:
        """Make a move that is known to be legal. Undo replays a whole record through this."""
        raise NotImplementedError

    def play(self, move: int) -> None:
        reason = self.refusal(move)
        if reason:
            raise IllegalMoveError(reason)
        self.apply(move)

    def winners(self) -> tuple[int, ...]:
        """The seats that won: none in a draw, or before the end."""
        return (0,) if self.over else ()

    def reveals(self, move: int) -> bool:
        """Whether `move` shows something hidden, as a roll does. No undo goes back past it."""
        return False

    def condensed(self) -> tuple[bytes, list[int]] | None:
        """A short set-up and moves that give this position, for a game that can run long."""
        return None
