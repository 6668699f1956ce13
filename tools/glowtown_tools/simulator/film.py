"""Screenshots and GIFs of a device."""

from pathlib import Path

from PIL import Image

from glowtown_tools.errors import UserError
from glowtown_tools.simulator.portrait import SIZE, Look, portrait

FRAME_MS = 100
_SAMPLES = 16


class Film:
    """Add a look for every `FRAME_MS`. A run of equal looks becomes one long frame."""

    def __init__(self, width: int = SIZE[0] * 3 // 4, colours: int = 255) -> None:
        self._size = (width, round(width * SIZE[1] / SIZE[0]))
        self._colours = colours
        self._looks: list[Look] = []
        self._durations: list[int] = []

    def add(self, look: Look, ms: int = FRAME_MS) -> None:
        if self._looks and self._looks[-1] == look:
            self._durations[-1] += ms
        else:
            self._looks.append(look)
            self._durations.append(ms)

    def save(self, path: Path) -> None:
        # One palette for all frames, so that what stands still costs nothing.
        samples = self._looks[:: -(-len(self._looks) // _SAMPLES)]
        sheet = Image.new("RGB", (self._size[0], self._size[1] * len(samples)))
        for place, look in enumerate(samples):
            sheet.paste(self._picture(look), (0, place * self._size[1]))
        palette = sheet.quantize(self._colours, Image.Quantize.MAXCOVERAGE, kmeans=1)
        first, *rest = (
            self._picture(look).quantize(palette=palette, dither=Image.Dither.NONE)
            for look in self._looks
        )
        _save(
            first, path, "GIF", append_images=rest, save_all=True, duration=self._durations, loop=0
        )

    def _picture(self, look: Look) -> Image.Image:
        return portrait(look).resize(self._size, Image.Resampling.BOX)


def save_screenshot(look: Look, path: Path) -> None:
    _save(portrait(look), path, "PNG")


def _save(picture: Image.Image, path: Path, kind: str, **options: object) -> None:
    try:
        picture.save(path, kind, **options)
    except OSError as error:
        raise UserError(
            f"{path}: cannot write it ({error.strerror}); choose another path"
        ) from None
