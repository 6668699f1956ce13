"""What Routes says on the page in place of its words about buttons. It never goes on a board."""

WORDS = {
    "page.how": {
        "en": "Tap a square on the light to try an arrow there, and again to lay it.",
        "fr": "Touchez une case éclairée pour y essayer une flèche, et encore pour la poser.",
        "es": "Toca una casilla iluminada para probar una flecha, y otra vez para ponerla.",
    },
    "page.try": {
        "en": "Tap a square on the light.",
        "fr": "Touchez une case éclairée.",
        "es": "Toca una casilla iluminada.",
    },
    "page.lay": {
        "en": "Tap the square again to lay it.",
        "fr": "Retouchez la case pour poser.",
        "es": "Toca otra vez para ponerla.",
    },
    "page.edit": {
        "en": "Tap a square to add or lift a piece.",
        "fr": "Touchez une case pour ajouter ou retirer une pièce.",
        "es": "Toca una casilla para poner o quitar una pieza.",
    },
    "page.rotate": {"en": "rotate", "fr": "tourner", "es": "girar"},
    "page.next_piece": {"en": "next piece", "fr": "autre pièce", "es": "otra pieza"},
    "routes.box_empty": {
        "en": "No arrows are left. Tap a laid one to lift it.",
        "fr": "Plus de flèches. Touchez-en une pour la retirer.",
        "es": "No quedan flechas. Toca una puesta para quitarla.",
    },
    "routes_workshop.code_use": {
        "en": "The Share button sends its link.",
        "fr": "Le bouton Partager envoie son lien.",
        "es": "El botón Compartir envía su enlace.",
    },
    "routes_workshop.keys_hand": {
        "en": "←→ piece  ↑↓ turn  A lay  B put back",
        "fr": "←→ pièce  ↑↓ tourner  A poser  B ranger",
        "es": "←→ pieza  ↑↓ girar  A poner  B dejar",
    },
    "routes_lessons.idea2": {
        "en": "Tap a square further along the light to try an arrow, and again to lay it.",
        "fr": "Touchez une case plus loin sur la lumière, et encore pour poser la flèche.",
        "es": "Toca una casilla más adelante en la luz, y otra vez para poner la flecha.",
    },
    "routes_lessons.idea3": {
        "en": "With an arrow in hand, tap another shape to change it. Most take three squares.",
        "fr": "Flèche en main, touchez une autre forme. La plupart prennent trois cases.",
        "es": "Con una flecha en la mano, toca otra forma. Casi todas ocupan tres casillas.",
    },
    "routes_tips.tip1": {
        "en": "Steer the light to its goal.",
        "fr": "Guidez la lumière au but.",
        "es": "Guía la luz hasta su meta.",
    },
    "routes_tips.tip2": {
        "en": "Try further along the light.",
        "fr": "Essayez plus loin sur la lumière.",
        "es": "Prueba más adelante en la luz.",
    },
    "routes_tips.tip3": {
        "en": "Try an arrow, then tap another shape.",
        "fr": "Essayez une flèche, puis une autre forme.",
        "es": "Prueba una flecha, y luego otra forma.",
    },
    "routes_help.cursor": {
        "en": "The corners mark your square. Tap a square on the light to try an arrow.",
        "fr": "Les coins marquent votre case. Touchez la lumière pour essayer une flèche.",
        "es": "Las esquinas marcan tu casilla. Toca la luz para probar una flecha.",
    },
    "routes_help.cursor_small": {
        "en": "The yellow dot marks your square. Tap a square on the light to try an arrow.",
        "fr": "Le point jaune marque votre case. Touchez la lumière pour essayer une flèche.",
        "es": "El punto amarillo marca tu casilla. Toca la luz para probar una flecha.",
    },
    "routes_help.hand": {
        "en": "An arrow in hand. Tap a shape to change it, and its square to lay it.",
        "fr": "Une flèche en main. Touchez une forme pour la changer, sa case pour la poser.",
        "es": "Una flecha en la mano. Toca una forma para cambiarla, y su casilla para ponerla.",
    },
    "routes_help.arrow": {
        "en": "A laid arrow turns only its own light, entering at its tail. Tap it to lift it.",
        "fr": "Une flèche dévie sa lumière, entrée par la queue. Touchez-la pour la retirer.",
        "es": "Una flecha solo desvía su luz, que entra por la cola. Tócala para quitarla.",
    },
}
