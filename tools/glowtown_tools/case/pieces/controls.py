"""The seven caps, and the two plates that hold a 6 mm switch behind each."""

from dataclasses import dataclass

from manifold3d import CrossSection, Manifold

from glowtown_tools.case import hardware
from glowtown_tools.case.hardware import Point
from glowtown_tools.case.layout import FACE, Layout
from glowtown_tools.case.solids.shapes import (
    disc,
    discs,
    flat_union,
    grown,
    lettering,
    moved,
    oblong,
    slab,
    tapered,
    union,
)
from glowtown_tools.case.spec import Spec

_FLANGE = 1.0  # both its reach and its thickness
_PROUD = 2.6
_SLACK = 0.2  # so that no switch is held down
PLATE = 1.6
CAP_Z = -FACE - _FLANGE - _SLACK

MENU = oblong(13, 6, radius=2.9)
_ARROW = grown(CrossSection([(4.6, 0), (7.6, -3), (13.5, -3), (13.5, 3), (7.6, 3)]), 2)
_ARROW_MARK = CrossSection([(12.6, 0), (9.2, 2.3), (9.2, -2.3)])
_ACTION = oblong(13, 13, radius=5)  # not round, so that its letter stays upright


@dataclass(frozen=True)
class Key:
    name: str
    at: Point  # its switch
    shape: CrossSection
    mark: CrossSection


@dataclass(frozen=True)
class Cluster:
    """The keys under one thumb, and the posts to which their plate is screwed."""

    keys: list[Key]
    posts: list[Point]


def clusters(layout: Layout) -> list[Cluster]:
    if layout.spec.has_gamepad:
        return []
    return [_arrows(layout.arrows), _actions(layout.actions)]


def _arrows(middle: Point) -> Cluster:
    ways = {"right": (10, 0), "up": (0, 10), "left": (-10, 0), "down": (0, -10)}
    keys = [
        Key(
            name,
            moved(step, middle),
            _ARROW.rotate(90 * turns).translate(middle),
            _ARROW_MARK.rotate(90 * turns).translate(middle),
        )
        for turns, (name, step) in enumerate(ways.items())
    ]
    return Cluster(keys, [moved(post, middle) for post in hardware.corners(21, 21)])


def _actions(middle: Point) -> Cluster:
    a, b, menu = (moved(step, middle) for step in ((8.5, 7), (-8.5, 0), (3, -14)))
    keys = [
        Key("a", a, _ACTION.translate(a), lettering("A", 0.8, a)),
        Key("b", b, _ACTION.translate(b), lettering("B", 0.8, b)),
        Key(
            "menu",
            menu,
            MENU.translate(menu),
            discs(1.4, [moved(menu, (x, 0)) for x in (-3, 0, 3)]),
        ),
    ]
    return Cluster(keys, [moved(post, middle) for post in ((-5, 12), (13, -5.5), (-8.5, -12))])


def cap(key: Key) -> Manifold:
    flange = slab(grown(key.shape, _FLANGE), CAP_Z, CAP_Z + _FLANGE)
    body = tapered(
        key.shape, [(CAP_Z + 0.2, 0), (_PROUD - 1, 0), (_PROUD - 0.3, -0.3), (_PROUD, -1)]
    )
    return flange + body - slab(key.mark, _PROUD - 0.4, _PROUD + 1)


def plate_z(spec: Spec) -> float:
    """The plate's front, on which the switches stand."""
    return CAP_Z - spec.options.switch_height


def plate(cluster: Cluster, spec: Spec) -> Manifold:
    top = plate_z(spec)
    places = [key.at for key in cluster.keys]
    seat = hardware.SWITCH + 2 * spec.clearance
    # Two ridges hold each switch one way, and its legs in their slots hold it the other.
    ridges = [
        oblong(4.4, 1.2, moved(at, (0, y * (seat / 2 + 0.6)))) for at in places for y in (-1, 1)
    ]
    slots = [oblong(1.6, 6.0, moved(at, (x * 3.25, 0))) for at in places for x in (-1, 1)]
    outline = flat_union(
        [*(oblong(11, 10.4, at, 1.5) for at in places), *(disc(6, at) for at in cluster.posts)]
    ).hull()
    outline -= flat_union(slots) + discs(2.3 + spec.options.screw_clearance, cluster.posts)
    return union([slab(outline, top, top - PLATE), slab(flat_union(ridges), top - 1, top + 2)])
