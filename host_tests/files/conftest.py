import pytest

from glowtown_tools import cli


@pytest.fixture
def save(tmp_path):
    def write(content, name="mine.toml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def glowtown(capsys):
    """Run a command that must succeed, and return what it prints."""

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    return run


@pytest.fixture
def refusal(capsys):
    """Run a command that must fail in one line, and return the line."""

    def run(*arguments):
        assert cli.main([str(argument) for argument in arguments]) == cli.BAD_INPUT
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run
