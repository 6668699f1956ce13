"""Decides what a stand's paper says, by asking the firmware that will run there."""

from glowtown.kiosk.attendant import STALL_RESET_SECONDS
from glowtown_tools.exhibit import photographs
from glowtown_tools.exhibit.paper import Card, Paper, Words
from glowtown_tools.exhibit.preview import speak
from glowtown_tools.simulator.simulator import Simulator


def render(device: Simulator, paper_size: str) -> tuple[bytes, list[str]]:
    """The PDF, and what is on each of its pages."""
    device.circuit.draws_display = False
    settings = device.shell.settings
    codes = list(dict.fromkeys([settings.language, *settings.languages]))
    languages = [_words(device, code) for code in codes]
    sections = _for_staff(device, languages)
    settings.attract = settings.idle_reset = settings.sleep = 0  # nothing may interrupt the camera
    paper = Paper(paper_size, settings.title or "Glowtown", settings.site)
    portraits = {game: photographs.portrait_of(device, game) for game in settings.games}
    cards = []
    for code, text in zip(codes, languages, strict=True):
        speak(device, code)
        for game, portrait in portraits.items():
            with device.inside():
                has_about = device.shell.has_text(game + ".about")
            about = text(game + ".about") if has_about else ""
            lessons = photographs.lessons_of(device, game)
            cards.append(Card(text("shell." + game), about, portrait, lessons, text))
    paper.add_sign(cards[: len(portraits)], languages)
    for card in cards:
        paper.add_card(card)
    paper.add_staff_sheet(languages[0]("paper.for_staff"), sections)
    named = [f"{card.name} ({card.text('shell.language_name')})" for card in cards]
    return paper.finish(), ["the sign", *named, "the staff's sheet"]


def _words(device: Simulator, code: str) -> Words:
    with device.inside() as firmware:
        words = firmware.load("glowtown.shell.words").Words(code)

    def text(key: str, *values: object) -> str:
        with device.inside():
            return " ".join(words.text(key, values).split())

    return text


def _for_staff(device: Simulator, languages: list[Words]) -> list[tuple[str, str]]:
    """The PIN is left out, since the sheet may hang where visitors can read it."""
    settings, text = device.shell.settings, languages[0]
    games = ", ".join(text("shell." + game) for game in settings.games)
    spoken = ", ".join(language("shell.language_name") for language in languages)
    idle_reset = settings.idle_reset or STALL_RESET_SECONDS * settings.stall
    changes = text("paper.changes_how")
    if settings.kiosk and settings.lock_drive:
        changes = text("paper.locked_how", text("kiosk.open_drive")) + " " + changes
    sections = {
        "exhibit": text("paper.games", games) + "\n" + text("paper.languages", spoken),
        "daily": text("paper.daily_how"),
        "visitors": text("paper.visitors_" + ("how" if idle_reset else "never"), idle_reset),
        "staff_menu": text("paper.staff_menu_how", text("shell.settings"), text("kiosk.staff")),
        "figures": text("paper.figures_how", text("kiosk.save_figures")),
        "changes": changes,
        "trouble": text("paper.trouble_how"),
        "stuck": text("paper.stuck_how"),
    }
    if not settings.kiosk:
        del sections["staff_menu"], sections["figures"]
        if not settings.stall:
            del sections["visitors"]
    return [(text("paper." + name), words) for name, words in sections.items()]
