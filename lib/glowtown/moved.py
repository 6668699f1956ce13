"""The old name of every module that has moved, so that programs which use it keep working.

A desktop imports an old name through the finder below. This file never goes on a device: the
build writes the new names into any game that still uses the old ones.
"""

import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "glowtown.belts.dealing": "glowtown.belts.table.dealing",
    "glowtown.belts.demonstration": "glowtown.belts.parade.demonstration",
    "glowtown.belts.large_art": "glowtown.belts.show.large_art",
    "glowtown.belts.menu": "glowtown.belts.table.seating",
    "glowtown.belts.race_view": "glowtown.belts.table.race_view",
    "glowtown.belts.ride_view": "glowtown.belts.show.ride_view",
    "glowtown.belts.seating": "glowtown.belts.table.seating",
    "glowtown.belts.show.card_art": "glowtown.belts.table.card_art",
    "glowtown.belts.show.event_art": "glowtown.belts.table.event_art",
    "glowtown.belts.show.parade_art": "glowtown.belts.parade.parade_art",
    "glowtown.belts.show.race_view": "glowtown.belts.table.race_view",
    "glowtown.belts.show.spectacle_art": "glowtown.belts.parade.spectacle_art",
    "glowtown.belts.small_art": "glowtown.belts.show.small_art",
    "glowtown.belts.thought": "glowtown.belts.table.thought",
    "glowtown.belts.token_art": "glowtown.belts.show.token_art",
    "glowtown.plaza.art": "glowtown.plaza.town.art",
    "glowtown.plaza.camera": "glowtown.plaza.town.camera",
    "glowtown.plaza.menu": "glowtown.plaza.seating",
    "glowtown.plaza.town_view": "glowtown.plaza.town.view",
    "glowtown.routes.code_screen": "glowtown.routes.workshop.code_screen",
    "glowtown.routes.draft": "glowtown.routes.workshop.draft",
    "glowtown.routes.editor_art": "glowtown.routes.workshop.editor_art",
    "glowtown.routes.editor_menu": "glowtown.routes.workshop.editor_menu",
    "glowtown.routes.editor_screen": "glowtown.routes.workshop.editor_screen",
    "glowtown.routes.endless": "glowtown.routes.workshop.endless",
    "glowtown.routes.endless_screen": "glowtown.routes.workshop.endless_screen",
    "glowtown.routes.menu": "glowtown.routes.entry",
    "glowtown.routes.planter": "glowtown.routes.workshop.planter",
    "glowtown.routes.supply_screen": "glowtown.routes.workshop.supply_screen",
    "glowtown.routes.trial_screen": "glowtown.routes.workshop.trial_screen",
    "glowtown.shell.attract": "glowtown.kiosk.attract",
    "glowtown.shell.banner": "glowtown.output.banner",
    "glowtown.shell.battery": "glowtown.power.battery",
    "glowtown.shell.bookmark": "glowtown.power.bookmark",
    "glowtown.shell.counts": "glowtown.kiosk.counts",
    "glowtown.shell.course": "glowtown.play.course",
    "glowtown.shell.demo": "glowtown.kiosk.demo",
    "glowtown.shell.fireworks": "glowtown.play.fireworks",
    "glowtown.shell.history": "glowtown.play.history",
    "glowtown.shell.options": "glowtown.saves.options",
    "glowtown.shell.output": "glowtown.output.output",
    "glowtown.shell.packs": "glowtown.play.packs",
    "glowtown.shell.palette": "glowtown.output.palette",
    "glowtown.shell.pause": "glowtown.play.pause",
    "glowtown.shell.picker": "glowtown.menus.picker",
    "glowtown.shell.pin_screen": "glowtown.kiosk.pin_screen",
    "glowtown.shell.play": "glowtown.play.play",
    "glowtown.shell.progress": "glowtown.saves.progress",
    "glowtown.shell.qr_screen": "glowtown.kiosk.qr_screen",
    "glowtown.shell.record": "glowtown.saves.record",
    "glowtown.shell.seating": "glowtown.menus.seating",
    "glowtown.shell.self_test": "glowtown.setup.self_test",
    "glowtown.shell.settings": "glowtown.saves.settings",
    "glowtown.shell.settings_icons": "glowtown.setup.settings_icons",
    "glowtown.shell.settings_screen": "glowtown.setup.settings_screen",
    "glowtown.shell.shades": "glowtown.output.shades",
    "glowtown.shell.shelf": "glowtown.menus.shelf",
    "glowtown.shell.sleep_screen": "glowtown.power.sleep_screen",
    "glowtown.shell.slips_screen": "glowtown.kiosk.slips_screen",
    "glowtown.shell.sounds": "glowtown.output.sounds",
    "glowtown.shell.staff_file": "glowtown.kiosk.staff_file",
    "glowtown.shell.staff_screen": "glowtown.kiosk.staff_screen",
    "glowtown.shell.store": "glowtown.saves.store",
    "glowtown.shell.strikes": "glowtown.saves.strikes",
    "glowtown.shell.text": "glowtown.output.captions",
    "glowtown.shell.warning_screen": "glowtown.kiosk.warning_screen",
    "glowtown.shell.wiring": "glowtown.output.wiring",
    "glowtown.shell.wiring_screen": "glowtown.setup.wiring_screen",
    "glowtown_tools.booklet.belts": "glowtown_tools.belts.cards",
    "glowtown_tools.booklet.plaza": "glowtown_tools.plaza.cards",
    "glowtown_tools.booklet.routes": "glowtown_tools.routes.cards",
    "glowtown_tools.compiler": "glowtown_tools.build.compiler",
    "glowtown_tools.flash": "glowtown_tools.simulator.flash",
    "glowtown_tools.inlining": "glowtown_tools.build.inlining",
    "glowtown_tools.libraries": "glowtown_tools.build.libraries",
    "glowtown_tools.name_table": "glowtown_tools.build.name_table",
    "glowtown_tools.pack_writer": "glowtown_tools.build.pack_writer",
    "glowtown_tools.pictures": "glowtown_tools.desktop.pictures",
    "glowtown_tools.profile_boards": "glowtown_tools.profile.boards",
    "glowtown_tools.profile_pins": "glowtown_tools.profile.pins",
    "glowtown_tools.profile_schema": "glowtown_tools.profile.schema",
    "glowtown_tools.puzzle_files.belts": "glowtown_tools.belts.notation",
    "glowtown_tools.puzzle_files.plaza": "glowtown_tools.plaza.notation",
    "glowtown_tools.puzzle_files.routes": "glowtown_tools.routes.notation",
    "glowtown_tools.puzzle_files.spacing": "glowtown_tools.plaza.spacing",
    "glowtown_tools.shortening": "glowtown_tools.build.shortening",
    "glowtown_tools.simulator.controls": "glowtown_tools.desktop.controls",
    "glowtown_tools.simulator.film": "glowtown_tools.desktop.film",
    "glowtown_tools.simulator.glow": "glowtown_tools.desktop.glow",
    "glowtown_tools.simulator.loudspeaker": "glowtown_tools.desktop.loudspeaker",
    "glowtown_tools.simulator.portrait": "glowtown_tools.desktop.portrait",
    "glowtown_tools.simulator.recorder": "glowtown_tools.desktop.recorder",
    "glowtown_tools.simulator.session": "glowtown_tools.desktop.session",
    "glowtown_tools.simulator.terminal": "glowtown_tools.desktop.terminal",
    "glowtown_tools.simulator.window": "glowtown_tools.desktop.window",
    "glowtown_tools.slimming": "glowtown_tools.build.slimming",
    "glowtown_tools.solution_text": "glowtown_tools.puzzle_files.solution_text",
    "glowtown_tools.solving": "glowtown_tools.puzzle_files.solving",
    "glowtown_tools.tournament": "glowtown_tools.generate.tournament",
    "glowtown_tools.workshop": "glowtown_tools.generate",
    "glowtown_tools.workshop.candidate": "glowtown_tools.generate.candidate",
    "glowtown_tools.workshop.gather": "glowtown_tools.generate.gather",
    "glowtown_tools.workshop.names": "glowtown_tools.generate.names",
    "glowtown_tools.workshop.progress": "glowtown_tools.generate.progress",
    "glowtown_tools.workshop.selection": "glowtown_tools.generate.selection",
    "glowtown_tools.workshop.symmetry": "glowtown_tools.generate.symmetry",
}


class _OldNames(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        """An import gives whatever stands under its name afterwards: the module itself."""
        sys.modules[module.__name__] = importlib.import_module(MOVED[module.__name__])


sys.meta_path.insert(0, _OldNames())
