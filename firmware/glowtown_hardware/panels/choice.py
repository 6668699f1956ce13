"""From a [grid] table to its driver."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from adafruit_pixelbuf import PixelBuf


def open_chains(grid: dict[str, Any]) -> PixelBuf:
    # The shell orders red, green and blue. PixelBuf lights the white in place of three equal ones.
    order = grid["colour_order"]
    order = order.replace(order.strip("W"), "RGB")
    count, skip = grid["size"] ** 2, grid.get("skip", 0)
    if isinstance(grid["pin"], list):
        from glowtown_hardware.panels.parallel import ParallelChains

        return ParallelChains(count, order, grid["pin"], skip)
    from glowtown_hardware.panels.chain import Chain

    return Chain(count, order, grid["pin"], skip)
