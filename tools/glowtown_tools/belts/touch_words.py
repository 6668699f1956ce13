"""What Belts says on the page in place of its words about buttons. It never goes on a board."""

WORDS = {
    "page.how": {
        "en": "Tap your pawn to roll. Tap a ring to see the way there, and again to ride.",
        "fr": "Touchez le pion pour lancer, un anneau pour voir le trajet, et encore pour y aller.",
        "es": "Toca tu peón para tirar, un aro para ver el camino, y otra vez para ir.",
    },
    "page.puzzle_goal": {
        "en": "Use every die, and stop on the finish with the last.",
        "fr": "Jouez tous les dés ; le dernier doit finir sur l’arrivée.",
        "es": "Usa todos los dados, y para en la meta con el último.",
    },
    "page.puzzle_how": {
        "en": "Tap a die. Tap a ring to see the way, and again to ride.",
        "fr": "Touchez un dé, un anneau pour voir le trajet, et encore pour partir.",
        "es": "Toca un dado, un aro para ver el camino, y otra vez para ir.",
    },
    "page.every_die": {
        "en": "Use every die; finish on the last.",
        "fr": "Jouez tous les dés ; arrivez au dernier.",
        "es": "Usa cada dado; llega con el último.",
    },
    "page.roll": {
        "en": "Tap your pawn to roll.",
        "fr": "Touchez votre pion pour lancer.",
        "es": "Toca tu peón para tirar.",
    },
    "page.ride": {
        "en": "Tap the ring to ride.",
        "fr": "Touchez l’anneau pour partir.",
        "es": "Toca el aro para ir.",
    },
    "page.steer": {
        "en": "Tap a ring, and again to ride.",
        "fr": "Touchez un anneau, puis retouchez-le.",
        "es": "Toca un aro, y otra vez para ir.",
    },
    "page.other_die": {
        "en": "Tap another die.",
        "fr": "Touchez un autre dé.",
        "es": "Toca otro dado.",
    },
    "page.pick_token": {
        "en": "Tap one, or “No”.",
        "fr": "Touchez-en un, ou « Non ».",
        "es": "Toca una, o «No».",
    },
    "page.lay": {
        "en": "Tap your pawn to lay it.",
        "fr": "Touchez le pion pour le poser.",
        "es": "Toca tu peón para ponerla.",
    },
    "page.turn": {
        "en": "Tap it to turn, your pawn to lay.",
        "fr": "Retouchez : tourner. Pion : poser.",
        "es": "Tócala: girar. Tu peón: poner.",
    },
    "page.trade": {
        "en": "Tap a token on the floor.",
        "fr": "Touchez un jeton au sol.",
        "es": "Toca una ficha del suelo.",
    },
    "page.swap": {
        "en": "Tap it again to swap.",
        "fr": "Retouchez-le pour échanger.",
        "es": "Tócala otra vez para cambiar.",
    },
    "page.go_on": {
        "en": "Tap the grid to go on.",
        "fr": "Touchez la grille pour continuer.",
        "es": "Toca la cuadrícula para seguir.",
    },
    "page.no": {"en": "No", "fr": "Non", "es": "No"},
    "page.look": {"en": "look", "fr": "voir", "es": "mirar"},
    "page.undo": {"en": "undo", "fr": "annuler", "es": "deshacer"},
    "page.cancel": {"en": "cancel", "fr": "annuler", "es": "cancelar"},
    "belts.face_down": {
        "en": "Tap a token to turn it up.",
        "fr": "Touchez un jeton pour le voir.",
        "es": "Toca una ficha para verla.",
    },
    "belts.roll_first": {
        "en": "Tap your pawn to roll first.",
        "fr": "Touchez d’abord votre pion.",
        "es": "Primero toca tu peón para tirar.",
    },
    "belts_lessons.idea1": {
        "en": "Tap the ring to ride straight, as far as the die says. Reach the chequers.",
        "fr": "Touchez l’anneau pour avancer d’autant que dit le dé. Allez au damier.",
        "es": "Toca el aro para avanzar lo que marque el dado. Llega a la meta de cuadros.",
    },
    "belts_lessons.idea2": {
        "en": "Use every die, in the right order. Tap a die to pick it.",
        "fr": "Jouez tous les dés, dans le bon ordre. Touchez-en un pour le choisir.",
        "es": "Usa todos los dados, en el orden correcto. Toca uno para elegirlo.",
    },
    "belts_lessons.idea3": {
        "en": "Some squares have two belts. Tap a ring to pick the way.",
        "fr": "Certaines cases ont deux tapis. Touchez un anneau pour choisir.",
        "es": "Algunas casillas tienen dos cintas. Toca un aro para elegir el camino.",
    },
    "belts_lessons.idea7": {
        "en": "After a ride, tap a token, and again to turn it. Aim it at the finish.",
        "fr": "Après un trajet, touchez un jeton, et encore pour le tourner. Visez l’arrivée.",
        "es": "Tras un viaje, toca una ficha, y otra vez para girarla. Apunta a la meta.",
    },
    "belts_lessons.tip3": {
        "en": "Two belts? Tap a ring to pick the way.",
        "fr": "Deux tapis ? Touchez un anneau.",
        "es": "¿Dos cintas? Toca un aro para elegir.",
    },
    "belts_lessons.tip5": {
        "en": "A wall may offer two ways. Tap a ring to pick.",
        "fr": "Un mur peut offrir deux voies : touchez un anneau.",
        "es": "Un muro puede dar dos caminos: toca un aro.",
    },
    "belts_help.ways": {
        "en": "A square may have several belts. Tap a ring to see its way, and again to ride.",
        "fr": "Plusieurs tapis ? Touchez un anneau pour voir le trajet, et encore pour partir.",
        "es": "¿Varias cintas? Toca un aro para ver el camino, y otra vez para ir.",
    },
    "belts_help.dice": {
        "en": "Tap a die to pick it, and then one of its rings.",
        "fr": "Touchez un dé, puis un de ses anneaux.",
        "es": "Toca un dado, y luego uno de sus aros.",
    },
    "belts_help.plan": {
        "en": "Hold B for a map, with a colour for each way. Swipe to see one way alone.",
        "fr": "Tenez B : un plan, avec une couleur par sens. Balayez pour n’en voir qu’un.",
        "es": "Mantén B: un mapa, con un color por sentido. Desliza para ver solo uno.",
    },
    "belts_help.look": {
        "en": "Hold B to see every belt. Tap a token to read what it does.",
        "fr": "Tenez B pour voir tous les tapis. Touchez un jeton pour lire son effet.",
        "es": "Mantén B para ver todas las cintas. Toca una ficha para leer qué hace.",
    },
}
