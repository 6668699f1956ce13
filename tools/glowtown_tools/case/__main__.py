"""Draws the cases in docs/builds again: python -m glowtown_tools.case [PROFILE...]"""

import sys

from glowtown_tools import paths, profile
from glowtown_tools.case import kit, picture, spec

if not paths.IN_CHECKOUT:
    sys.exit("there is no manual here to redraw; use `glowtown case --picture`")
for name in sys.argv[1:] or profile.names():
    build = profile.load(name)
    made = kit.make(spec.spec_of(build, spec.Options()))
    file = paths.ROOT / "docs" / "builds" / f"{build.name}-case.jpg"
    file.write_bytes(picture.picture(made, picture.in_play(build.size)))
    print(f"{file}: {file.stat().st_size // 1000} KB")
