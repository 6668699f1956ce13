"""A small renderer for solids: one sun, soft shadows and a far-off camera."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from glowtown_tools.case.hardware import Point
from glowtown_tools.case.solids.shapes import Colour

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

_BACKDROP = (226, 229, 234)
_INK = (70, 76, 90)
_SMOOTHING = 2
_SUN = (-0.42, 0.3, 0.86)
_SHADOW_MAP = 1100
_DEPTH_STEPS = 1024  # to a millimetre


@dataclass(frozen=True)
class Model:
    solid: Manifold
    colour: Colour
    shows: Image.Image | None = None  # glows from its top face
    label: str = ""


def render(
    models: Sequence[Model], size: tuple[int, int], turn: float, tilt: float, shadows: bool
) -> Image.Image:
    """From `tilt` degrees off the vertical, with the models turned clockwise by `turn`."""
    meshes = [model.solid.to_mesh64() for model in models]
    corners = np.vstack([mesh.vert_properties[:, :3][mesh.tri_verts] for mesh in meshes])
    owners = np.repeat(np.arange(len(models)), [len(mesh.tri_verts) for mesh in meshes])
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)

    turn, tilt = math.radians(turn), math.radians(tilt)
    eye = (math.sin(turn) * math.sin(tilt), -math.cos(turn) * math.sin(tilt), math.cos(tilt))
    fill = (0.68, 0.93) if any(model.label for model in models) else (0.86, 0.86)
    camera = _View(corners, eye, (size[0] * _SMOOTHING, size[1] * _SMOOTHING), fill)
    depth, seen = camera.draw(corners, normals)
    is_solid = seen >= 0
    places = camera.places(depth, corners[..., 2].min(), is_solid)
    facing = np.where(is_solid[..., None], normals[seen], (0, 0, 1))

    sun = _View(corners, _SUN, (_SHADOW_MAP, _SHADOW_MAP), (0.98, 0.98))
    sunlit = np.ones(depth.shape)
    if shadows:
        sunlit = sun.reaches(places + 0.6 * facing, sun.draw(corners, normals)[0])
    on_ground = _blurred(np.where(is_solid & shadows, 0.3, sunlit), 0.016 * camera.size[1])
    direct = (facing @ sun.axes[2]).clip(0) * _blurred(np.where(is_solid, sunlit, 1), 3)
    light = 0.34 + 0.16 * facing[..., 2] + 0.14 * (facing @ camera.axes[2]) + 0.46 * direct
    light *= 1 - 0.45 * _creases(depth, is_solid, camera.scale)

    picture = np.array([model.colour for model in models])[owners[seen]] * light[..., None] ** 0.7
    for index, model in enumerate(models):
        if model.shows:
            top = is_solid & (owners[seen] == index) & (facing[..., 2] > 0.9)
            picture[top] = _texels(model.shows, model.solid, places[top])
    ground = np.array(_BACKDROP) * (0.72 + 0.28 * on_ground)[..., None]
    picture = np.where(is_solid[..., None], picture, ground)
    image = Image.fromarray(picture.clip(0, 255).astype(np.uint8))
    for index, model in enumerate(models):
        if model.label:
            _label(image, model.label, camera.project(corners[owners == index].reshape(-1, 3)))
    return image.reduce(_SMOOTHING)


def _label(image: Image.Image, text: str, points: Floats) -> None:
    """At the right edge, level with the rightmost of `points`."""
    x, y, _ = points[points[:, 0].argmax()].tolist()
    em = image.height / 42
    face = files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf"
    pen, start = ImageDraw.Draw(image), image.width - 5 * em
    pen.line((x + em / 3, y, start - em / 3, y), _INK, _SMOOTHING)
    pen.text((start, y), text, _INK, ImageFont.truetype(str(face), em), anchor="lm")


class _View:
    """A parallel projection that takes in all of `corners`. Depth grows towards the eye."""

    def __init__(
        self, corners: Floats, eye: Sequence[float], size: tuple[int, int], fill: Point
    ) -> None:
        towards = np.array(eye) / np.linalg.norm(eye)
        right = np.cross((0, 0, 1), towards)
        right /= np.linalg.norm(right)
        self.axes: Floats = np.array([right, np.cross(right, towards), towards])
        self.size = size
        points = corners.reshape(-1, 3) @ self.axes.T
        low, high = points.min(axis=0), points.max(axis=0)
        self.scale = float(min(np.multiply(fill, size) / (high - low)[:2]))
        self._stretch = np.array([self.scale, self.scale, 1])
        self._shift = np.append(np.array(size) / 2 - self.scale * (low + high)[:2] / 2, 1 - low[2])

    def project(self, points: Floats) -> Floats:
        projected: Floats = points @ self.axes.T * self._stretch + self._shift
        return projected

    def draw(self, corners: Floats, normals: Floats) -> tuple[Floats, Integers]:
        """The depth at each pixel, and the triangle seen there or -1."""
        width, height = self.size
        visible = np.flatnonzero(normals @ self.axes[2] > 1e-4)
        triangle, row, left, right = _spans(self.project(corners[visible]))
        first = np.ceil(left[:, 0] - 0.5).astype(np.int64)
        span, step = _counted(np.ceil(right[:, 0] - 0.5).astype(np.int64) - first)
        slope = (right[:, 2] - left[:, 2]) / (right[:, 0] - left[:, 0]).clip(1e-9)
        depth = (left[:, 2] + (first + 0.5 - left[:, 0]) * slope)[span] + step * slope[span]
        # With its depth above its triangle in one number, the nearest is the largest.
        keys = (depth * _DEPTH_STEPS).astype(np.int64) << 32 | visible[triangle][span] + 1
        nearest = np.zeros(width * height, np.int64)
        np.maximum.at(nearest, (row * width + first)[span] + step, keys)
        rows = nearest.reshape(height, width)
        return (rows >> 32) / _DEPTH_STEPS, (rows & 0xFFFFFFFF) - 1

    def places(self, depth: Floats, ground_z: float, is_solid: NDArray[np.bool_]) -> Floats:
        """Where each pixel is: on a solid, or else on the ground."""
        rows, columns = np.indices(depth.shape) + 0.5
        places = (np.dstack([columns, rows, depth]) - self._shift) / self._stretch @ self.axes
        drop = np.where(is_solid, 0, (places[..., 2] - ground_z) / self.axes[2, 2])
        landed: Floats = places - drop[..., None] * self.axes[2]
        return landed

    def reaches(self, places: Floats, depth: Floats) -> Floats:
        """1 where nothing hides a place from this view, and 0 elsewhere."""
        projected = self.project(places)
        column, row = (projected[..., n].clip(0, self.size[n] - 1).astype(int) for n in (0, 1))
        before = depth[row, column]
        return np.where((before == 0) | (projected[..., 2] > before - 0.2), 1.0, 0.0)


def _counted(counts: Integers) -> tuple[Integers, Integers]:
    """For [2, 3]: whose each step is, [0, 0, 1, 1, 1], and which it is, [0, 1, 0, 1, 2]."""
    counts = counts.clip(0)
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]


def _spans(corners: Floats) -> tuple[Integers, Integers, Floats, Floats]:
    """Each row of pixels of each triangle: the triangle, the row, and its left and right ends."""
    corners = np.take_along_axis(corners, corners[..., 1].argsort()[..., None], axis=1)
    first, _, last = np.ceil(corners[..., 1] - 0.5).astype(np.int64).T
    triangle, step = _counted(last - first)
    row = first[triangle] + step
    top, middle, bottom = corners[triangle].transpose(1, 0, 2)

    def crossing(start: Floats, end: Floats) -> Floats:
        share = (row + 0.5 - start[:, 1]) / (end[:, 1] - start[:, 1]).clip(1e-9)
        point: Floats = start + share[:, None] * (end - start)
        return point

    long = crossing(top, bottom)
    is_upper = (row + 0.5 < middle[:, 1])[:, None]
    short = np.where(is_upper, crossing(top, middle), crossing(middle, bottom))
    is_left = (long[:, 0] < short[:, 0])[:, None]
    return triangle, row, np.where(is_left, long, short), np.where(is_left, short, long)


def _creases(depth: Floats, is_solid: NDArray[np.bool_], scale: float) -> Floats:
    """From 0 to 1: how far each pixel lies behind those about it. A flat slope gives 0."""
    total = np.zeros(depth.shape)
    for millimetres in (0.4, 1.2):
        reach = max(1, round(millimetres * scale))
        for axis in (0, 1):
            beside = np.roll(depth, reach, axis) + np.roll(depth, -reach, axis)
            total += ((beside / 2 - depth) / (0.5 * millimetres)).clip(0, 1) / 4
    return total * is_solid


def _blurred(shade: Floats, radius: float) -> Floats:
    image = Image.fromarray((255 * shade).astype(np.uint8))
    return np.array(image.filter(ImageFilter.GaussianBlur(radius)), np.float64) / 255


def _texels(image: Image.Image, solid: Manifold, places: Floats) -> NDArray[np.uint8]:
    left, near, _, right, far, _ = solid.bounding_box()
    columns = ((places[:, 0] - left) / (right - left) * image.width).clip(0, image.width - 1)
    rows = ((far - places[:, 1]) / (far - near) * image.height).clip(0, image.height - 1)
    texels: NDArray[np.uint8] = np.array(image.convert("RGB"))[
        rows.astype(int), columns.astype(int)
    ]
    return texels
