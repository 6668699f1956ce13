"""What Plaza says on the page in place of its words about buttons. It never goes on a board."""

WORDS = {
    "page.how": {
        "en": "Tap one end of a figure, then the other. Tap a new tile to draw it, or to turn it.",
        "fr": "Touchez les deux bouts d’une figure ; ou la tuile, pour la tirer ou la tourner.",
        "es": "Toca los dos extremos de una figura, o la loseta para robarla o girarla.",
    },
    "page.puzzle_how": {
        "en": "Tap one end, then the other. Place every figure. Tap one to lift it.",
        "fr": "Touchez un bout, puis l’autre. Posez tout. Touchez une figure pour la retirer.",
        "es": "Toca un extremo y luego el otro. Pon todas las figuras. Toca una para quitarla.",
    },
    "page.tiles_left": {"en": "{} tiles left", "fr": "reste {} tuiles", "es": "quedan {} losetas"},
    "page.tile_left": {"en": "1 tile left", "fr": "reste 1 tuile", "es": "queda 1 loseta"},
    "page.no_tiles": {"en": "no tiles left", "fr": "plus de tuiles", "es": "sin losetas"},
    "page.last": {
        "en": "Tap one end of a figure, or pass",
        "fr": "Touchez un bout de figure, ou passez",
        "es": "Toca un extremo, o pasa",
    },
    "plaza.do_stack": {
        "en": "Tap one end of a figure, or the new tile",
        "fr": "Touchez un bout de figure, ou la tuile",
        "es": "Toca un extremo, o la loseta",
    },
    "plaza.do_tile": {
        "en": "Tap the tile to turn it, the table to move it. A lays it",
        "fr": "Touchez-la pour la tourner, la table pour bouger. A la pose",
        "es": "Tócala para girarla, o la mesa para moverla. A la pone",
    },
    "plaza.do_hop": {"en": "Tap one end", "fr": "Touchez un bout", "es": "Toca un extremo"},
    "plaza.do_join": {
        "en": "Tap the other end",
        "fr": "Touchez l’autre bout",
        "es": "Toca el otro",
    },
    "plaza.do_offer": {
        "en": "Tap the figure to place it, or swipe for another",
        "fr": "Touchez la figure pour la poser, ou balayez",
        "es": "Toca la figura para ponerla, o desliza para ver otra",
    },
    "plaza.stretch_first": {
        "en": "Now tap the other end.",
        "fr": "Touchez l’autre bout.",
        "es": "Ahora toca el otro extremo.",
    },
    "plaza_lessons.idea1": {
        "en": "Tap a lit square, then another in line with it. Your figure joins them.",
        "fr": "Touchez une case allumée, puis une autre en ligne. Votre figure les relie.",
        "es": "Toca una casilla encendida, y luego otra en línea. Tu figura las une.",
    },
    "plaza_lessons.idea4": {
        "en": "Each colour has its own figures, and no two may overlap. Tap any colour.",
        "fr": "Chaque couleur a ses figures, qui ne se croisent pas. Touchez la couleur voulue.",
        "es": "Cada color tiene sus figuras, y no pueden cruzarse. Toca el color que quieras.",
    },
    "plaza_tips.puzzle6": {
        "en": "Try a place and follow what it forces. Tap a figure to lift it.",
        "fr": "Essayez une place et voyez la suite. Touchez une figure pour la retirer.",
        "es": "Prueba un sitio y mira a qué obliga. Toca una figura para quitarla.",
    },
    "plaza_help.cursor": {
        "en": "Bright squares have the colour in play. Tap one to start a figure there.",
        "fr": "Les cases vives ont la couleur en jeu. Touchez-en une pour commencer.",
        "es": "Las casillas brillantes tienen el color en juego. Toca una para empezar.",
    },
    "plaza_help.join": {
        "en": "Tap one end and then the other to place a figure.",
        "fr": "Touchez un bout, puis l’autre, pour poser une figure.",
        "es": "Toca un extremo y luego el otro para poner una figura.",
    },
    "plaza_help.digits": {
        "en": "A digit on the map marks where a figure that long could reach from the ring.",
        "fr": "Un chiffre sur le plan : une figure de cette taille y va depuis l’anneau.",
        "es": "Una cifra en el mapa: una figura así de larga llega allí desde el anillo.",
    },
    "plaza_help.lift": {
        "en": "Tap a placed figure to lift it again.",
        "fr": "Touchez une figure posée pour la retirer.",
        "es": "Toca una figura puesta para quitarla.",
    },
    "plaza_help.tile": {
        "en": "Or tap the new tile to draw or turn it, and the table to move it. A lays it.",
        "fr": "Ou touchez la tuile pour la tirer ou la tourner, la table pour bouger. A la pose.",
        "es": "O toca la loseta para robarla, y luego para girarla; la mesa la mueve. A la pone.",
    },
    "plaza_help.colours": {
        "en": "Tap a square to light its colour. Hold B to undo.",
        "fr": "Touchez une case pour allumer sa couleur. Tenez B pour annuler.",
        "es": "Toca una casilla para encender su color. Mantén B para deshacer.",
    },
    "plaza_help.hands": {
        "en": "B leads to the figures in hand. There a swipe lights each colour, and B undoes.",
        "fr": "B mène aux figures en main. Là, balayez pour changer de couleur ; B annule.",
        "es": "B lleva a las figuras en mano. Allí, desliza para cambiar de color; B deshace.",
    },
    "plaza_help.edge": {
        "en": "A purple edge means that the town goes on that way. Tap it to see more.",
        "fr": "Un bord violet : la ville continue. Touchez-le pour voir la suite.",
        "es": "Un borde morado: la ciudad sigue. Tócalo para ver más.",
    },
}
