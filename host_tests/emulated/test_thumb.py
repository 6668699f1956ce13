"""The emulator's own Thumb loop against rp2040js: registers, flags, memory and cycles. No UF2."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from glowtown_tools.emulator.pico import RP2040JS, SCRIPTS
from glowtown_tools.node import node_package, node_program

pytestmark = pytest.mark.skipif(
    not shutil.which("npm") and not os.environ.get("GLOWTOWN_NO_SKIPS"),
    reason="rp2040js needs Node.js and npm",
)

SLIPS = {
    "arithmetic": ("v = (a ^ n) & (b ^ n);", "v = a ^ n;"),
    "loads": ("case LDRSH: r[low] = (halves[a >> 1] << 16) >> 16;", "case LDRSH: r[low] = 0;"),
    "stores": ("case STRH: halves[a >> 1] =", "case STRH: bytes[a] ="),
    "lists": ("if (op & 256) words[--a] = r[14];", "if (op & 256) words[--a] = r[12];"),
    "branches": ("a = z === 0 ? 0 : c;", "a = c;"),
}


def compare(scripts, step=1):
    script = Path(__file__).with_name("compare_thumb.mjs")
    command = [node_program(), script, node_package(*RP2040JS), scripts, str(step)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_every_opcode_that_the_fast_loop_takes_agrees_with_rp2040js():
    result = compare(SCRIPTS)
    assert result["differences"] == {}
    assert min(result["compared"].values()) > 10_000


def test_a_slip_in_any_group_of_instructions_is_seen(tmp_path):
    shutil.copy(SCRIPTS / "memory.mjs", tmp_path)
    loop = (SCRIPTS / "thumb.mjs").read_text()
    for right, wrong in SLIPS.values():
        loop = loop.replace(right, wrong)
    (tmp_path / "thumb.mjs").write_text(loop)
    assert set(compare(tmp_path, step=13)["differences"]) == set(SLIPS)
