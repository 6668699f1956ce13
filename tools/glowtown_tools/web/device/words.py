"""Shared lines that differ on the page, where a finger does what a board needs buttons for."""

WORDS = {
    "shell.hint_move": {
        "en": "This is the move. Press A to make it.",
        "fr": "Voici le coup. A le joue.",
        "es": "Esta es la jugada. Pulsa A para hacerla.",
    },
    "shell.hint_lift": {
        "en": "This one is wrong. Tap it to take it back.",
        "fr": "Voici l’erreur. Touchez-la pour la retirer.",
        "es": "Este es el error. Tócalo para quitarlo.",
    },
    "shell.keys_adjust": {
        "en": "←→ change  A change  B back",
        "fr": "←→ changer  A changer  B retour",
        "es": "←→ cambiar  A cambiar  B volver",
    },
    "page.watch": {
        "en": "Watch, then tap the grid to try it.",
        "fr": "Regardez, puis touchez la grille pour essayer.",
        "es": "Mira, y toca la cuadrícula para probar.",
    },
    "page.pick": {
        "en": "Tap a number, and again to play it.",
        "fr": "Touchez un numéro, et encore pour jouer.",
        "es": "Toca un número, y otra vez para jugar.",
    },
    "page.my_game": {"en": "my game", "fr": "ma partie", "es": "mi partida"},
    "page.elsewhere": {
        "en": "That game stays in the browser where it was played. Start your own here.",
        "fr": "Cette partie reste dans le navigateur où elle a été jouée. Commencez la vôtre ici.",
        "es": "Esa partida se queda en el navegador donde se jugó. Empieza aquí la tuya.",
    },
}
