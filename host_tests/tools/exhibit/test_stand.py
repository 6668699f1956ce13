import numpy
import pytest
import zxingcpp
from PIL import Image, ImageDraw
from pypdf import PdfReader

SITE = "https://example.org/light"
STAFF = (
    f"title = Cité <b>{{0}}</b>\ngames = routes, plaza\nlanguage = fr\npin = 8642\nsite = {SITE}"
)


@pytest.fixture
def stand(glowtown, save, tmp_path):
    def pages(staff, *options):
        glowtown("stand", save(staff, "staff.txt"), "-o", tmp_path / "stand.pdf", *options)
        return PdfReader(tmp_path / "stand.pdf").pages

    return pages


def words(page):
    return " ".join(page.extract_text().split())


def scanned(page):
    """The QR code is the only thing that is drawn in plain rectangles."""
    picture = Image.new("L", (800, 800), 255)

    def draw(operator, numbers, *_):
        if operator == b"re" and numbers[3] < 10:  # not the code's clear ground
            x, y, width, height = (5 * float(number) for number in numbers)
            ImageDraw.Draw(picture).rectangle((x, 790 - y - height, x + width - 1, 789 - y), 0)

    page.extract_text(visitor_operand_before=draw)
    return [code.text for code in zxingcpp.read_barcodes(numpy.array(picture))]


def test_a_stand_has_a_sign_a_card_for_each_game_and_language_and_a_staff_sheet(stand):
    sign, *cards, sheet = stand(STAFF)
    assert words(sign).startswith("Cité <b>{0}</b> Venez jouer ! Come and play!")
    assert [words(card).split()[:4][-2:] for card in cards[2:]] == [
        ["play", "Routes"],
        ["play", "Plaza"],
    ]
    assert all(words(card).startswith("Comment jouer") for card in cards[:2])
    assert all(len(card.images) > 4 and scanned(card) == [SITE] for card in cards)
    assert "pendant 90 secondes" in words(sheet) and "8642" not in words(sheet)


def test_a_stall_with_no_display_and_no_site_gets_paper_that_is_true_of_it(stand):
    sign, card, sheet = stand("stall = yes\ngames = belts\nlanguages = en", "--board", "faire")
    assert not scanned(card) and "Scan" not in words(sign)
    assert "60 seconds" in words(sheet) and "PIN" not in words(sheet)


def test_a_missing_staff_file_is_named(refusal, tmp_path):
    assert "staff.txt: No such file" in refusal("stand", "staff.txt", "-o", tmp_path / "a.pdf")
