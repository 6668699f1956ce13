"""`python -m glowtown_tools` is the `glowtown` command."""

import sys

from glowtown_tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
