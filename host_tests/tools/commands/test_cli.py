import os
import subprocess
import sys

import pytest

from glowtown_tools import cli
from typed_files import ROUTES


def test_the_overview_sums_up_every_command(glowtown):
    lines = [line.split(maxsplit=1) for line in glowtown().splitlines() if line.startswith("  ")]
    assert sorted(name for name, _summary in lines) == cli.command_names()


@pytest.mark.parametrize("command", cli.command_names())
def test_each_command_has_help_and_refuses_an_unknown_option(command, refusal, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.main([command, "--help"])
    assert stop.value.code == 0
    assert f"usage: glowtown {command}" in capsys.readouterr().out
    assert f"glowtown {command} --help" in refusal(command, "--no-such-option")


def test_a_misspelt_command_gets_the_right_one(refusal):
    assert 'did you mean "solve"?' in refusal("slove")


def test_a_missing_file_is_named(refusal, tmp_path):
    assert "nowhere.toml" in refusal("solve", tmp_path / "nowhere.toml")


def test_notepads_hidden_ending_is_pointed_out(refusal, save, tmp_path):
    save(ROUTES, "mine.toml.txt")
    assert "did you mean mine.toml.txt?" in refusal("solve", tmp_path / "mine.toml")


def test_accents_survive_a_plain_locale(save):
    result = subprocess.run(
        [sys.executable, "-m", "glowtown_tools", "solve", save(ROUTES)],
        env={**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        check=True,
    )
    assert "Café corner" in result.stdout.decode()


def test_help_takes_a_command(capsys):
    with pytest.raises(SystemExit):
        cli.main(["help", "solve"])
    assert "usage: glowtown solve" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("web -o mine.toml", "mine.toml: this is a file; give -o a folder"),
        ("pictures -o mine.toml", "mine.toml: this is a file; give -o a folder"),
        ("build -o mine.toml/x", "mine.toml is a file, not a folder; give -o another path"),
        ("wiring -o mine.toml/x/y.svg", "mine.toml is a file, not a folder; give -o another path"),
        ("booklet mine.toml -o old.pdf", "old.pdf: this is a folder; give -o the name of a file"),
        ("generate routes -o old.pdf", "old.pdf: this is a folder; give -o the name of a file"),
        ("play --gif mine.toml", "mine.toml: --gif writes GIF; give it a name that ends in .gif"),
        ("play --screenshot mine.toml", "mine.toml: --screenshot writes PNG; give it a name"),
        ("play --gif a.gif --screenshot no/a.png", "there is no folder no; make that folder"),
        ("emulate --uf2 unread.uf2 --gif mine.toml", "ends in .gif"),
        ("emulate --uf2 unread.uf2 --screenshot mine.toml", "ends in .png"),
    ],
)
def test_a_bad_place_to_write_is_refused_first(command, message, save, refusal, monkeypatch):
    mine = save(ROUTES)
    monkeypatch.chdir(mine.parent)
    os.mkdir("old.pdf")
    assert message in refusal(*command.split())
    assert sorted(os.listdir()) == ["mine.toml", "old.pdf"]
    assert mine.read_text("utf-8") == ROUTES


def test_a_read_only_place_is_explained(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write anywhere
    assert f"{tmp_path} is read-only; unlock it" in refusal("build", "-o", tmp_path / "new")


def test_the_help_puts_what_users_need_before_what_maintainers_need(glowtown):
    for_users, for_maintainers = glowtown("--help").split("For maintainers:")
    assert "  play " in for_users and "  stand " in for_users and "  bench " not in for_users
    assert "  bench " in for_maintainers and "  deploy " not in for_maintainers
