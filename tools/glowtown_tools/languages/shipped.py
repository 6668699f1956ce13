"""The words that are built in, which an added language translates."""

from functools import cache

from glowtown_tools.paths import DEVICE_PACKAGE

ENGLISH = "en"
BUILT_IN = (ENGLISH, "fr")


@cache
def words(language: str) -> dict[str, dict[str, str]]:
    """Each part's lines, by their names."""
    parts = {}
    for path in sorted(DEVICE_PACKAGE.glob(f"**/words/{language}/*.txt"), key=lambda p: p.name):
        lines = path.read_text(encoding="utf-8-sig").splitlines()
        pairs = [line.partition(" = ") for line in lines if not line.startswith("#")]
        parts[path.stem] = {name: text for name, _, text in pairs if text}
    return parts


def notes(part: str) -> dict[str, str]:
    """What the English file tells a translator, by the name of the line that follows."""
    (path,) = DEVICE_PACKAGE.glob(f"**/words/{ENGLISH}/{part}.txt")
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return {
        line.partition(" = ")[0]: above.lstrip("# ")
        for above, line in zip(lines, lines[1:], strict=False)
        if above.startswith("#")
    }
