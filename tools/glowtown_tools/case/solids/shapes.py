"""The few flat and solid shapes that every part is made from."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from manifold3d import CrossSection, Manifold, Mesh64, OpType, triangulate

from glowtown_tools.case.hardware import Point
from glowtown_tools.fonts import faces

Colour = tuple[int, int, int]
ORIGIN = (0.0, 0.0)


@dataclass(frozen=True)
class Piece:
    """A printed part or a bought one, in its place in the finished case."""

    name: str
    solid: Manifold
    colour: Colour | None  # None for room that is kept empty
    layer: float = 0  # its place in the exploded view, from the back
    prints_face_down: bool = False

    def on_bed(self) -> Manifold:
        solid = self.solid.rotate((0, 180, 0)) if self.prints_face_down else self.solid
        left, near, bottom = solid.bounding_box()[:3]
        return solid.translate((-left, -near, -bottom))


def size_of(solid: Manifold) -> tuple[float, float, float]:
    left, near, bottom, right, far, top = solid.bounding_box()
    return right - left, far - near, top - bottom


def moved(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """In even steps of about 1.5 mm, with both ends."""
    angles = np.linspace(start, end, 2 + round(radius * abs(end - start) / 1.5)).tolist()
    return [moved(centre, (radius * math.cos(a), radius * math.sin(a))) for a in angles]


def disc(diameter: float, at: Point = ORIGIN) -> CrossSection:
    return CrossSection.circle(diameter / 2, 24 if diameter < 8 else 64).translate(at)


def oblong(width: float, height: float, at: Point = ORIGIN, radius: float = 0) -> CrossSection:
    core = CrossSection.square((width - 2 * radius, height - 2 * radius), center=True)
    return (grown(core, radius) if radius else core).translate(at)


def grown(shape: CrossSection, by: float) -> CrossSection:
    return shape.offset(by, quality=24 if abs(by) < 3 else 96)


def flat_union(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def discs(diameter: float, places: Iterable[Point]) -> CrossSection:
    return flat_union(disc(diameter, place) for place in places)


def lettering(text: str, dot: float, at: Point = ORIGIN) -> CrossSection:
    """In the device's own letters. Dots overlap, so that none hangs on by a corner."""
    dots = [
        oblong(1.2 * dot, 1.2 * dot, ((6 * place + x) * dot, -y * dot))
        for place, letter in enumerate(text)
        for x, y in np.argwhere(np.array(faces.small()[letter]).T).tolist()
    ]
    words = flat_union(dots).simplify(0.01)
    left, bottom, right, top = words.bounds()
    return words.translate((at[0] - (left + right) / 2, at[1] - (bottom + top) / 2))


def slab(shape: CrossSection, one_z: float, other_z: float) -> Manifold:
    if shape.is_empty():
        return Manifold()
    return Manifold.extrude(shape, abs(one_z - other_z)).translate((0, 0, min(one_z, other_z)))


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def tapered(shape: CrossSection, steps: Iterable[tuple[float, float]]) -> Manifold:
    """A convex shape that at each (z, growth) has grown by so much."""
    points = [
        (x, y, z)
        for z, growth in steps
        for x, y in (grown(shape, growth) if growth else shape).to_polygons()[0]
    ]
    return Manifold.hull_points(points)


def bevelled_hole(shape: CrossSection, depth: float, bevel: float) -> Manifold:
    """What to cut from the face for a convex opening with a chamfered edge."""
    return slab(shape, 1, -depth) + tapered(shape, [(-bevel, -0.02), (0.5, 0.95 * bevel + 0.45)])


def lofted(outline: CrossSection, steps: Sequence[tuple[float, float]]) -> Manifold:
    """A smooth outline, convex or not, that at each rising (z, inset) has shrunk by so much."""
    ring = np.array(outline.to_polygons()[0])
    ahead = np.roll(ring, -1, axis=0) - ring
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True)
    along = ahead + np.roll(ahead, 1, axis=0)
    inward = along[:, ::-1] * (-1, 1) / (along * ahead).sum(axis=1, keepdims=True)
    rings = [ring + inward * inset for _, inset in steps]
    count = len(ring)
    points = [np.c_[flat, np.full(count, z)] for flat, (z, _) in zip(rings, steps, strict=True)]
    here = np.arange(count * (len(steps) - 1))
    beside = here - here % count + (here + 1) % count
    triangles = [
        np.c_[here, beside, beside + count],
        np.c_[here, beside + count, here + count],
        triangulate([rings[0]])[:, ::-1],
        triangulate([rings[-1]]) + len(here),
    ]
    return Manifold(Mesh64(np.vstack(points), np.vstack(triangles).astype(np.uint64)))


def rounded_edge(radius: float) -> list[tuple[float, float]]:
    """(Distance from the bed, inset). The curve starts at 45 degrees, so it needs no support."""
    angles = [math.pi / 4 * (1 - step / 8) for step in range(9)]
    return [(radius * (0.5**0.5 - math.sin(a)), radius * (1 - math.cos(a))) for a in angles]
