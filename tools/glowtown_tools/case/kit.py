"""All that one build's case consists of: what to print, what to cut and what to buy."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from manifold3d import Manifold

from glowtown_tools.case.contents import contents
from glowtown_tools.case.layout import Layout
from glowtown_tools.case.pieces import light_grid, screws, shell, trial
from glowtown_tools.case.pieces.front_panel import FrontPanel
from glowtown_tools.case.solids import meshes
from glowtown_tools.case.solids.shapes import Piece, size_of, union
from glowtown_tools.case.spec import Spec
from glowtown_tools.errors import UserError

_TOUCHING = 0.05  # mm³ of overlap that is only rounding
_ADVICE = {
    "test-piece": "print this first",
    "test-face": "then this, to try what fits behind the face",
    "grid": "in black",
    "diffuser": "in white, or cut it from paper",
}
_FOR_A_SMALL_BED = ". For a small printer, --style panel makes a front to cut and a grid in tiles"


@dataclass
class Kit:
    spec: Spec
    printed: list[Piece]
    bought: list[Piece]
    prints: dict[str, Manifold]  # by file, as each lies on the bed
    notes: list[str]
    drawings: dict[str, str] = field(default_factory=dict)

    def files(self, ending: str) -> dict[str, bytes]:
        write = meshes.WRITERS[ending]
        files = {f"{name}.{ending}": write(solid) for name, solid in self.prints.items()}
        return files | {name: text.encode() for name, text in self.drawings.items()}

    def summary(self, ending: str) -> list[str]:
        spec = self.spec
        lines = [
            f"For a {spec.panel_kind} {spec.size}x{spec.size} grid at {spec.pitch:g} mm pitch."
        ]
        if spec.display:
            lines.append(f"The display is {spec.display.title}; --display chooses another.")
        for name, solid in self.prints.items():
            size = " x ".join(f"{side:.1f}" for side in size_of(solid))
            lines.append(
                f"  {name + '.' + ending:16}{size + ' mm':26}{_ADVICE.get(name, '')}".rstrip()
            )
        return lines + self.notes


def make(spec: Spec) -> Kit:
    kit = _shell(spec) if spec.is_shell else _front_panel(spec)
    kit.prints = {"test-piece": trial.ladder_and_holes(spec), **kit.prints}
    for name, solid in kit.prints.items():
        width, depth, _ = size_of(solid)
        if max(width, depth) > spec.options.bed:
            way_round = _FOR_A_SMALL_BED if spec.is_shell else ""
            raise UserError(
                f"the {name} is {width:.1f} x {depth:.1f} mm, too large for a bed of "
                f"{spec.options.bed:g} mm; check --pitch, or give your bed's size with --bed"
                f"{way_round}"
            )
    return kit


def clashes(printed: list[Piece], bought: list[Piece]) -> list[tuple[str, str]]:
    """Each printed part that meets another, or a bought part, or the room for a wire."""
    return [
        (part.name, other.name)
        for index, part in enumerate(printed)
        for other in printed[index + 1 :] + bought
        if (part.solid ^ other.solid).volume() > _TOUCHING
    ]


def _shell(spec: Spec) -> Kit:
    layout = Layout(spec)
    printed, bought = shell.printed(layout), contents(layout)
    for part, other in clashes(printed, bought):
        raise UserError(
            f"with these sizes the {part} would meet the {other}; "
            "check --pitch and --clearance, or use --style panel"
        )
    pieces = trial.scraps_of_face(layout, printed[0].solid) + printed
    prints = {
        name: _in_a_row(piece.on_bed() for piece in pieces if piece.name == name)
        for name in dict.fromkeys(piece.name for piece in pieces)
    }
    notes = [
        f"It holds {spec.board.title}, and measures "
        f"{2 * layout.half_deck:.0f} x {layout.height:.0f} x {layout.thickness:.0f} mm.",
        f"Screws: {len(layout.screws)} of {screws.LARGE}"
        + (f" and {small} of {screws.SMALL}." if (small := shell.small_screws(layout)) else "."),
    ]
    if not spec.has_gamepad:
        notes.append(f"Switches: 7 of 6 x 6 mm, {spec.options.switch_height:g} mm high in all.")
    return Kit(spec, printed, bought, prints, notes)


def _front_panel(spec: Spec) -> Kit:
    panel = FrontPanel(spec)
    tiles = panel.tiles()
    width, height = panel.size
    notes = [
        f"  front-panel.svg {width:.1f} x {height:.1f} mm: cut the red and engrave the black",
        f"Print {len(tiles)} of the grid. They go {light_grid.DEPTH:g} mm deep behind a square "
        f"of opal acrylic, {spec.side + 10:.0f} mm along a side.",
    ]
    prints = {"grid": tiles[0].on_bed()}
    return Kit(spec, tiles, panel.bought(), prints, notes, {"front-panel.svg": panel.svg()})


def _in_a_row(solids: Iterable[Manifold]) -> Manifold:
    row, left = [], 0.0
    for solid in solids:
        row.append(solid.translate((left, 0, 0)))
        left += size_of(solid)[0] + 4
    return union(row)
