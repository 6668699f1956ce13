"""Screenshots and GIFs of a device."""

from functools import reduce
from itertools import accumulate, groupby
from pathlib import Path

from PIL import Image, ImageChops

from glowtown_tools.desktop.portrait import SIZE, Look, portrait
from glowtown_tools.errors import UserError

FRAME_MS = 100
# Two thirds, which leaves each of an OLED's dots exactly two pixels wide.
_COMPACT = (SIZE[0] * 2 // 3, SIZE[1] * 2 // 3)
_SAMPLES = 24
_IS_VISIBLE = [0] * 9 + [255] * 247
_COLOURS = 255  # the last one is for "unchanged"


class Film:
    """Add a look for every `FRAME_MS`. A run of equal looks becomes one long frame."""

    def __init__(self) -> None:
        self._looks: list[Look] = []
        self._durations: list[int] = []

    def add(self, look: Look) -> None:
        if self._looks and self._looks[-1] == look:
            self._durations[-1] += FRAME_MS
        else:
            self._looks.append(look)
            self._durations.append(FRAME_MS)

    def save(self, path: Path) -> None:
        # One palette for all frames, so that what stands still costs nothing.
        samples = self._looks[:: len(self._looks) // _SAMPLES + 1]
        width, height = _COMPACT[0] // 3, _COMPACT[1] // 3
        sheet = Image.new("RGB", (width, height * len(samples)))
        for place, look in enumerate(samples):
            sample = _compact(look).resize((width, height), Image.Resampling.NEAREST)
            sheet.paste(sample, (0, place * height))
        palette = sheet.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=8)
        frames = (
            picture.quantize(palette=palette, dither=Image.Dither.NONE)
            for _, one_device in groupby(self._looks, lambda look: len(look.leds))
            for picture in accumulate(map(_compact, one_device), _steadied)
        )
        options = {"save_all": True, "duration": self._durations, "loop": 0}
        _save(next(frames), path, "GIF", append_images=frames, **options)


def save_screenshot(look: Look, path: Path, compact: bool = False) -> None:
    _save(_compact(look) if compact else portrait(look), path, "PNG", optimize=compact)


def _steadied(before: Image.Image, after: Image.Image) -> Image.Image:
    """Leave out changes too slight to see. They are mostly halo, and would be most of the file."""
    change = reduce(ImageChops.lighter, ImageChops.difference(before, after).split())
    return Image.composite(after, before, change.point(_IS_VISIBLE))


def _compact(look: Look) -> Image.Image:
    return portrait(look).resize(_COMPACT, Image.Resampling.BOX)


def _save(picture: Image.Image, path: Path, kind: str, **options: object) -> None:
    try:
        picture.save(path, kind, **options)
    except OSError as error:
        cause = error.strerror or error
        raise UserError(f"{path}: cannot write it ({cause}); choose another path") from None
