"""Writes what a release stores into that release's folder here, using the release's own code.

    PYTHONPATH=OLD/lib:OLD/tools python -P host_tests/released/keep.py host_tests/released/1.0

OLD is a checkout of the release. This speaks to version 1.0 (commit b25e5df), by its own names.
The folder's typed/ and lamps/ are inputs, as a user would have written them.
"""

import ast
import contextlib
import importlib
import inspect
import json
import pkgutil
import random
import re
import shutil
import sys
import tempfile
import zlib
from pathlib import Path

from glowtown.shell.store import BOOKMARK, COUNTS, Store

from glowtown.routes import codes
from glowtown_tools import cli, paths, profile, puzzle_files
from glowtown_tools.simulator.simulator import Simulator

OUT = Path(sys.argv[1])
PUZZLE_FILES = [OUT / "typed" / f"{name}.toml" for name in ("homework", "nights", "market")]
GENERATED = [
    "routes --level starter --count 3 --seed 7 --best-of 2",
    "routes --mode express --level expert --count 2 --seed 1 --best-of 1",
    "belts --level junior --count 2 --seed 3 --best-of 2",
    "plaza --level junior --count 2 --seed 5 --best-of 2",
]
# The shell's modules that the manual names, or that a game made by its recipe imports.
SHELL = "board course history menu modules output play progress record screen seating settings"
SHELL += " shelf shell"
INTERNAL = re.compile(r"glowtown\.\w+\.(\w*(view|art|menu|_screen)|camera)$|.*\._")


def write_json(name, facts):
    text = json.dumps(facts, indent=1, ensure_ascii=False)
    text = re.sub(r"\[[^][{}]*\]", lambda row: re.sub(r"\n\s*", "", row[0]), text)
    (OUT / name).write_text(text + "\n", encoding="utf-8")


def choose(device, *labels):
    for label in labels:
        while not device.shell.screens[-1].headline().startswith(label):
            device.play("down")
        device.play("a")


def make_moves(device, count, seed=1):
    """Random moves for every seat, ending on a person's turn. Returns the position."""
    chance = random.Random(seed)
    with device.inside():
        play = device.shell.screens[-1]
        while count > 0 or play.record.seats[play.history.game.turn]:
            play.history.make(chance.choice(play.history.game.moves()))
            count -= 1
        play._jump()
        game, record = play.history.game, play.record
        assert not game.over
        position = {"game": record.game, "turn": game.turn, "legal": sorted(game.moves())}
        position |= {"setup": record.setup.hex(), "seats": list(record.seats)}
        position |= {"moves": list(record.moves), "hinted": record.hinted}
    device.wait(3000)
    return position


def mark_solves(device):
    homework = puzzle_files.read(PUZZLE_FILES[0]).pack_id
    solves = [[1, 1, 2], [1, 2, 1], [homework, 300, 2], [4000, 1, 1]]
    for path in sorted(paths.PUZZLES.glob("*-junior.toml")):
        pack = puzzle_files.read(path)
        solves += [[pack.pack_id, entry.serial, 2] for entry in pack.puzzles[::14]]
    with device.inside():
        for solve in solves:
            device.shell.progress.mark(*solve)
    return solves


def puzzles(device):
    facts = {"solves": mark_solves(device), "games": []}
    for game, pack_id in (("routes", 7), ("belts", 23), ("plaza", 33)):
        device.open_pack(game, pack_id)
        if game == "routes":
            device.play("menu")
            choose(device, "Hint")
        facts["games"].append(make_moves(device, 1, seed=2))
        device.play("cut")
    choose(device, "Routes", "Editor")
    device.play("a a right*3 down*2 a a wait:3000")
    return facts | {"draft": device.shell.screens[-1].draft.setup.hex()}


def tables(device):
    choose(device, "Routes", "Endless", "Double")
    device.wait(5000)
    games = [make_moves(device, 2)]
    device.play("cut")
    choose(device, "Belts", "Race", "Players", "One race", "Start")
    games.append(make_moves(device, 20))
    device.play("cut")
    choose(device, "Plaza", "Table game", "Players", "Players", "Start")
    return {"games": [*games, make_moves(device, 15)]}


def long_games(device):
    """A condensed match, in a log that has been compacted, and a puzzle from a user's pack."""
    device.open_pack("routes", puzzle_files.read(PUZZLE_FILES[0]).pack_id)
    games = [make_moves(device, 2)]
    device.play("cut")
    choose(
        device, "Belts", "Race", "Players", "Pink", "Pink", "Pink", "One race", "Match to", "Start"
    )
    record = device.shell.screens[-1].record
    first_setup = record.setup
    while record.setup == first_setup:
        make_moves(device, 1, device.circuit.flash.writes)
    with device.inside():
        device.shell.store._compact()
    position = make_moves(device, 3)
    return {"games": [*games, position]}


def settings(device):
    chosen = {"brightness": 5, "volume": 1, "palette": 2, "reduced_motion": True, "language": "fr"}
    chosen |= {"attract": 120, "idle_reset": 600, "layout": 3, "colour_order": "RGB"}
    with device.inside():
        vars(device.shell.settings).update(chosen)
        device.shell.settings.save()
    return {"settings": chosen}


def kiosk(device):
    counts = {"play": 70123, "solve": 301, "restart": 17}
    with device.inside():
        totals = b"".join(total.to_bytes(3, "little") for total in counts.values())
        device.shell.store.put(COUNTS, totals)
        device.shell.settings.brightness = 5  # the staff menu's choice, over the file's
        device.shell.settings.save()
    return {"counts": counts, "settings": {"brightness": 5, "palette": 1, "pin": "2580"}}


def asleep(device):
    choose(device, "Plaza", "Table game", "Start")
    position = make_moves(device, 6)
    device.wait(20 * 60_000, frame_ms=2000)
    assert Store(device.circuit.flash).get(BOOKMARK)
    return {"awake": position}


def keep_saves():
    (OUT / "saves").mkdir(exist_ok=True)
    staff = {"staff.txt": (OUT / "typed/staff.txt").read_bytes()}
    facts = {}
    for scene in (puzzles, tables, long_games, settings, kiosk, asleep):
        board = {kiosk: "kiosk", asleep: "pocket"}.get(scene, "handheld")
        device = Simulator(board, files=PUZZLE_FILES, drive=staff if scene is kiosk else {})
        facts[scene.__name__] = {"board": board} | scene(device)
        device.wait(3000)
        (OUT / f"saves/{scene.__name__}.nvm").write_bytes(device.circuit.flash.data)
    write_json("saves.json", facts)


def keep_drive():
    """Only the user's part of a drive is kept. The manifest lists the rest."""
    for form, options in (("compiled", []), ("source", ["--source"])):
        with tempfile.TemporaryDirectory() as folder:
            cli.main(["build", "-o", folder, "--board", "faire", *options, *map(str, PUZZLE_FILES)])
            listed = json.loads(Path(folder, "glowtown-files.json").read_bytes())
            for name in ("glowtown-files.json", "board_profile.py", *listed["users_packs"]):
                kept = OUT / "drives" / form / (name + ".txt" * name.endswith(".py"))
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(Path(folder, name), kept)


def keep_profiles():
    shutil.copytree(paths.BOARDS, OUT / "profiles", dirs_exist_ok=True)
    write_json("profiles.json", {name: profile.load(name).as_dict() for name in profile.names()})


def keep_puzzles():
    files = [puzzle_files.read(path) for path in sorted(paths.PUZZLES.glob("*.toml"))]
    lines = [
        f"{file.game} {file.pack_id} {entry.serial} {zlib.crc32(entry.setup):08x}\n"
        for file in files
        for entry in file.puzzles
    ]
    (OUT / "shipped.txt").write_text("".join(lines))
    typed = [puzzle_files.read(path) for path in PUZZLE_FILES]
    write_json(
        "typed.json",
        {
            file.path.stem: {
                "game": file.game,
                "id": file.pack_id,
                "puzzles": [[e.serial, e.name, e.setup.hex()] for e in file.puzzles],
            }
            for file in typed
        },
    )
    routes = [e.setup for f in files + typed if f.game == "routes" for e in f.puzzles[-2:]]
    write_json("codes.json", {codes.code_of(setup): setup.hex() for setup in routes})
    (OUT / "generated").mkdir(exist_ok=True)
    for number, options in enumerate(GENERATED, 1):
        cli.main(["generate", *options.split(), "-o", str(OUT / f"generated/{number}.toml")])


def keep_examples():
    """The manual's commands and programs. Its puzzle files are those in typed/."""
    (OUT / "examples").mkdir(exist_ok=True)
    commands = []
    for page in [paths.ROOT / "README.md", *sorted(paths.ROOT.glob("docs/**/*.md"))]:
        blocks = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"))
        for kind, text in blocks:
            commands += re.findall(r"(?m)(?:^|(?<=&& ))glowtown [^#&\n]*", text)
            if kind == "python":
                (OUT / f"examples/{page.stem}.py.txt").write_text(text, encoding="utf-8")
    (OUT / "examples/commands.txt").write_text("".join(f"{line.strip()}\n" for line in commands))


def signature(function):
    """Its parameters, with `...` for any default."""
    plain = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(plain)).replace("=Ellipsis", "=...")


def offered(module):
    tree = ast.parse(Path(module.__file__).read_bytes())
    names = {getattr(node, "name", "_") for node in tree.body} | {*getattr(module, "__all__", ())}
    for node in tree.body:
        for target in getattr(node, "targets", [getattr(node, "target", None)]):
            names.update(each.id for each in ast.walk(target or ast.Pass()) if hasattr(each, "id"))
    for name in sorted(names - {"TYPE_CHECKING"}):
        thing = getattr(module, name, None)
        if name.startswith("_") or not hasattr(module, name):
            continue
        is_class = inspect.isclass(thing) and thing.__module__.startswith("glowtown")
        is_made = is_class and inspect.isfunction(thing.__init__)
        is_made = is_made and not getattr(thing, "_is_protocol", False)
        yield name + (signature(thing) if is_made or inspect.isfunction(thing) else "")
        for member, value in (
            sorted(vars(thing).items()) if is_class and thing.__name__ == name else ()
        ):
            if not member.startswith("_"):
                yield f"{name}.{member}" + (signature(value) if inspect.isfunction(value) else "")


def keep_names():
    lines = []
    for package in map(importlib.import_module, ("glowtown", "glowtown_tools")):
        below = pkgutil.walk_packages(package.__path__, package.__name__ + ".")
        for name in [package.__name__, *(each.name for each in below)]:
            place, _, leaf = name.rpartition(".")
            is_offered = leaf in SHELL.split()
            if is_offered if place == "glowtown.shell" else not INTERNAL.match(name):
                with contextlib.suppress(ImportError):  # the web page's runs only in a browser
                    lines += [name, *(f"  {n}" for n in offered(importlib.import_module(name)))]
    (OUT / "names.txt").write_text("\n".join(lines) + "\n")
    options = {}
    for name in cli.command_names():
        parser = cli._Parser()
        importlib.import_module(f"glowtown_tools.commands.{name}").add_arguments(parser)
        options[name] = sorted(parser._option_string_actions)
    write_json("options.json", options)


if __name__ == "__main__":
    for keep in (keep_drive, keep_profiles, keep_puzzles, keep_examples, keep_names, keep_saves):
        keep()
