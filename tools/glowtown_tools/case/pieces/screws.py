"""Holes for metric machine screws, which cut their own thread in the plastic."""

from collections.abc import Iterable

from manifold3d import Manifold

from glowtown_tools.case.hardware import Point
from glowtown_tools.case.solids.shapes import discs, slab
from glowtown_tools.case.spec import Spec

SMALL, LARGE = "M2 x 6", "M3 x 12"
SMALL_POST = 4.2
SMALL_REACH = 4.6  # the depth of hole that it needs beyond a board of 1.6 mm


def small_pilot(spec: Spec) -> float:
    return 1.8 + spec.options.screw_clearance


def large_pilot(spec: Spec) -> float:
    return 2.7 + spec.options.screw_clearance


def small_holes(spec: Spec, places: Iterable[Point], from_z: float, to_z: float) -> Manifold:
    return slab(discs(small_pilot(spec), places), from_z, to_z)
