import pytest

from glowtown.shell.words import Words
from glowtown_tools import cli, paths
from glowtown_tools.languages import checking, folder, shipped


@pytest.fixture
def german(glowtown, tmp_path):
    glowtown("language", "start", tmp_path / "de")
    return tmp_path / "de"


def translate(language, part, encoding="utf-8", **lines):
    path = language / f"{part}.txt"
    text = path.read_text(encoding="utf-8")
    for name, words in lines.items():
        assert f"\n{name} =\n" in text
        text = text.replace(f"\n{name} =\n", f"\n{name}={words}\n")
    path.write_text(text, encoding=encoding, errors="replace", newline="\r\n")


def findings(language):
    found = checking.findings(language, folder.read(language))
    return [finding.partition(": ")[2] for finding in found if "missing" not in finding]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_new_language_plays_with_english_for_what_it_lacks(glowtown, german, encoding):
    translate(german, "shell", encoding, settings="Größen")
    shown = glowtown("play", german, "--keys", "up")
    assert "▶Größen" in shown and "A choose" in shown


def test_the_check_counts_what_is_missing(german, capsys):
    translate(german, "qr", title="Mitnehmen")
    assert cli.main(["language", "check", str(german)]) == 1
    assert "qr.txt: 2 missing, and shown in English: scan, keys" in capsys.readouterr().out


def test_the_check_names_letters_that_the_fonts_lack_and_text_that_will_not_fit(german):
    translate(german, "shell", hint="Ипотека Łódź", redo="Noch einmal machen, bitte")
    assert findings(german) == [
        "the fonts lack И а е к о п т, and would show ? instead",
        '"Noch einmal machen, bitte" will not fit in 1 row of 20 letters; shorten it',
    ]


def test_the_check_names_a_misspelt_line_and_one_whose_english_has_changed(german):
    (german / "qr.txt").write_text("titel = Hallo\n# English: B quit\nkeys = B Ende")
    misspelt, changed = findings(german)
    assert misspelt == 'no line is called "titel"; did you mean "title"?'
    assert changed.startswith('the English is now "B back"')


def test_the_fonts_have_the_alphabets_of_western_and_central_europe(german):
    letters = "áàâãäåæçćčďđéèêëęěíìîïĺľłńñňóòôõöőøœŕřśšșşťțţúùûüůűýÿźżžðþąă"
    translate(german, "qr", scan=letters + " ß¿¡«»")
    translate(german, "routes_help", aim=letters.upper())
    assert [finding for finding in findings(german) if "lack" in finding] == []


@pytest.mark.parametrize("words", ["Spieler", "Spieler: {} {}", "Spieler: {", "Spieler: {n}"])
def test_a_wrong_gap_stops_a_build_and_costs_a_device_only_that_line(
    german, refusal, tmp_path, words
):
    translate(german, "shell", players=words)
    assert findings(german) == ['it needs as many {} as "Players: {}" has']
    assert "it needs as many {}" in refusal("build", german, "-o", tmp_path / "drive")
    (tmp_path / "languages/de").mkdir(parents=True)
    (tmp_path / "languages/de/shell.txt").write_bytes(b"hint = \xff\nplayers = " + words.encode())
    on_the_drive = Words("de", str(tmp_path))
    assert on_the_drive.text("shell.hint", ()) == "Hint"
    assert on_the_drive.text("shell.players", (2,)) in ("Players: 2", "Spieler")


def test_starting_again_adds_new_lines_and_keeps_what_was_typed(glowtown, german):
    (german / "qr.txt").write_text("# my note\ntitle = Für daheim", encoding="cp1252")
    assert glowtown("language", "start", german).startswith("Added 2 lines")
    assert (german / "qr.txt").read_text("utf-8").startswith("# my note\ntitle = Für daheim\n")


@pytest.mark.parametrize(("name", "cause"), [("German", "by its code"), ("fr", "built in")])
def test_a_folder_that_cannot_be_a_language_is_refused(refusal, tmp_path, name, cause):
    assert cause in refusal("language", "start", tmp_path / name)


def test_french_passes_the_check_that_other_languages_get(tmp_path):
    (tmp_path / "fr-ca").mkdir()
    for part, lines in shipped.words("fr").items():
        text = "".join(f"{name} = {words}\n" for name, words in lines.items())
        (tmp_path / "fr-ca" / f"{part}.txt").write_text(text, encoding="utf-8")
    assert list(checking.findings(tmp_path, folder.read(tmp_path / "fr-ca"))) == []


@pytest.mark.parametrize("language", sorted(paths.LANGUAGES.iterdir()), ids=lambda path: path.name)
def test_a_shipped_language_has_nothing_wrong_but_missing_lines(language):
    assert [f for f in findings(language) if "English is now" not in f and "called" not in f] == []
