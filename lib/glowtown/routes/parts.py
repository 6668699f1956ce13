"""Every module of Routes that is opened by name. Names start below `glowtown.`."""

BOX_SCREEN = "routes.box_screen"
CODE_SCREEN = "routes.workshop.code_screen"
EDITOR_SCREEN = "routes.workshop.editor_screen"
EDITOR_MENU = "routes.workshop.editor_menu"
TRIAL_SCREEN = "routes.workshop.trial_screen"
ENDLESS_SCREEN = "routes.workshop.endless_screen"
SUPPLY_SCREEN = "routes.workshop.supply_screen"
TRAILER = "routes.cartoon.trailer_screen"
SMALL_CAST = "routes.cartoon.art_8"
LARGE_CAST = "routes.cartoon.art_16"
SIGHTS = (
    "routes.sights.town",
    "routes.sights.lighthouse",
    "routes.sights.rocket",
    "routes.sights.wheel",
    "routes.sights.castle",
)
