"""Programs and scripts that were written against the release still run.

names.txt lists the rules, the tools, and as much of the shell as the manual named or a game made
by its recipe imported. A module that moves goes in glowtown/moved.py.
"""

import argparse
import importlib
import inspect
import os
import shlex
from inspect import Parameter

import pytest

from glowtown.moved import MOVED
from released_files import RELEASED, facts

OFFERED = {}
for line in (RELEASED / "names.txt").read_text().splitlines():
    if line.startswith(" "):
        OFFERED[next(reversed(OFFERED))].append(line.strip())
    else:
        OFFERED[line] = []


def calls_that_worked(signature):
    """The fewest arguments and the most, by position and by name. Each value is its own name."""
    parameters = [
        each
        for each in signature.parameters.values()
        if each.kind not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    ]
    for given in (parameters, [each for each in parameters if each.default is each.empty]):
        for last_by_position in (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD):
            by_position = [each.name for each in given if each.kind <= last_by_position]
            yield by_position, {each.name: each.name for each in given[len(by_position) :]}


def fault_in(module, offered):
    path, bracket, parameters = offered.partition("(")
    thing = module
    for name in path.split("."):
        fields = getattr(thing, "__dataclass_fields__", ())
        if not hasattr(thing, name) and name not in fields:
            return "is gone"
        thing = getattr(thing, name, None)
    if not bracket:
        return None
    if not callable(thing):
        return "cannot be called"
    today = inspect.signature(thing)
    was = inspect.signature(eval(f"lambda {parameters[:-1]}: None"))
    for by_position, by_name in calls_that_worked(was):
        try:
            bound = today.bind(*by_position, **by_name).arguments
        except TypeError:
            return f"is now {today}"
        if any(isinstance(value, str) and value != name for name, value in bound.items()):
            return f"is now {today}"
    return None


@pytest.mark.parametrize("name", OFFERED)
def test_a_module_still_offers_what_it_did(name):
    module = importlib.import_module(name)
    faults = {offered: fault_in(module, offered) for offered in OFFERED[name]}
    assert [f"{offered} {fault}" for offered, fault in faults.items() if fault] == []


def test_an_old_name_gives_the_very_module_that_moved():
    for old, new in MOVED.items():
        assert importlib.import_module(old) is importlib.import_module(new)


def parser_of(command):
    parser = argparse.ArgumentParser()
    importlib.import_module(f"glowtown_tools.commands.{command}").add_arguments(parser)
    return parser


@pytest.mark.parametrize(("command", "options"), facts("options.json").items())
def test_a_command_keeps_its_options(command, options):
    assert set(options) <= set(parser_of(command)._option_string_actions)


COMMANDS = (RELEASED / "examples/commands.txt").read_text().splitlines()


def test_the_old_manuals_commands_are_understood():
    for line in COMMANDS:
        _, command, *arguments = shlex.split(line)
        parser_of(command).parse_intermixed_args(arguments)


def test_the_old_manuals_quick_commands_run(glowtown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_bytes((RELEASED / "typed/homework.toml").read_bytes())
    assert "Crosstown: 1 solution" in glowtown("solve", "mine.toml")
    glowtown("booklet", "mine.toml", "-o", "mine.pdf")
    assert "Crosstown" in glowtown("play", "mine.toml", "--keys", "wait:500")
    assert "A8A1-1S4E" in glowtown("play", "--code", "A8A1-1S4E", "--keys", "wait:500")
    glowtown(*shlex.split(next(line for line in COMMANDS if "first.png" in line))[1:])
    assert sorted(os.listdir()) == ["first.gif", "first.png", "mine.pdf", "mine.toml"]


def test_the_old_manuals_simulator_example_runs():
    exec((RELEASED / "examples/simulator.py.txt").read_text(encoding="utf-8"), {})


@pytest.mark.skipif(not os.environ.get("GLOWTOWN_UF2"), reason="GLOWTOWN_UF2 names no image")
def test_the_old_manuals_emulator_example_runs(capsys):
    example = (RELEASED / "examples/emulator.py.txt").read_text(encoding="utf-8")
    exec(example.replace('"pico.uf2"', repr(os.environ["GLOWTOWN_UF2"])), {})
    free, screens = map(int, capsys.readouterr().out.split())
    assert free > 0 and screens > 1
