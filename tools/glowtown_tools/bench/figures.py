"""A measurement beside its budget, and the table that holds them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

_HEADINGS = ("Figure", "Where", "Measured", "Budget", "")


@dataclass(frozen=True)
class Figure:
    """With neither `at_most` nor `at_least`, it is there for comparison."""

    name: str
    where: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""  # more than fits a row, such as a traceback

    @property
    def is_missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or self.at_least is not None and self.value < self.at_least

    def cells(self) -> tuple[str, ...]:
        budget = ""
        if self.at_most is not None:
            budget = f"<= {self._amount(self.at_most)}"
        elif self.at_least is not None:
            budget = f">= {self._amount(self.at_least)}"
        verdict = "MISSED" if self.is_missed else budget and "met"
        return self.name, self.where, self._amount(self.value), budget, verdict

    def _amount(self, value: float) -> str:
        return (
            f"{value:,.{0 if value >= 100 else 1}f}".removesuffix(".0") + f" {self.unit}".rstrip()
        )


def heading(markdown: bool) -> str:
    rule = "\n" + _row(["---"] * len(_HEADINGS), True) if markdown else ""
    return _row(_HEADINGS, markdown) + rule


def line(figure: Figure, markdown: bool) -> str:
    return _row(figure.cells(), markdown)


def _row(cells: Iterable[str], markdown: bool) -> str:
    if markdown:
        return "| " + " | ".join(cells) + " |"
    return "{:38} {:44} {:>10}  {:13} {}".format(*cells).rstrip()
