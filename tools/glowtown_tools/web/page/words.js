// The page's own words. They follow the language that is set on the device.

const WORDS = {
  en: {
    loading: "Lighting up…",
    downloading: "The games are on their way.",
    size: "Size of the grid",
    share: "Share a link to this",
    help: "How to play",
    up: "Up", down: "Down", left: "Left", right: "Right",
    previous: "Previous", next: "Next",
    welcome: "Three tabletop games on a grid of lights.",
    touch: "Tap a row to choose it, and a square to go there. The buttons work too.",
    pad: "Tap a side of the grid to move, and its middle for A.",
    learn: "Learn to play",
    play: "Play",
    keys: "Click a square, or use the arrow keys. Enter is A, Backspace is B and M is Menu. A gamepad works too.",
    code: "A puzzle’s code or link",
    open: "Open",
    about: "This is the game that runs on the real handheld. Your progress stays in this browser.",
    build: "Build one",
    licences: "Licences",
    copied: "The link is copied.",
    copyThis: "Copy this link: {}",
    badCode: "“{}” is no puzzle’s code or link. Check that it is whole, with no typing slip.",
    noStorage: "This browser does not let the page keep your progress.",
    staysHere: "This game stays in your browser, so the link opens its menu.",
    myGame: "Back to my game",
    failed: "Glowtown has stopped",
    failedAdvice: "Try again to carry on from your last save.",
    notLoaded: "The games did not arrive",
    notLoadedAdvice: "Check your connection.",
    retry: "Try again",
  },
  fr: {
    loading: "Allumage…",
    downloading: "Les jeux arrivent.",
    size: "Taille de la grille",
    share: "Partager ce lien",
    help: "Comment jouer",
    up: "Haut", down: "Bas", left: "Gauche", right: "Droite",
    previous: "Précédent", next: "Suivant",
    welcome: "Trois jeux de plateau sur une grille de lumières.",
    touch: "Touchez une ligne pour la choisir, une case pour y aller. Les boutons marchent aussi.",
    pad: "Touchez un bord de la grille pour vous déplacer, son centre pour A.",
    learn: "Apprendre",
    play: "Jouer",
    keys: "Cliquez sur une case, ou utilisez les flèches. Entrée pour A, Retour arrière pour B, M pour Menu. Une manette convient aussi.",
    code: "Code ou lien d’un défi",
    open: "Ouvrir",
    about: "C’est le jeu qui tourne sur la vraie console. Votre progression reste dans ce navigateur.",
    build: "Construisez le vôtre",
    licences: "Licences",
    copied: "Le lien est copié.",
    copyThis: "Copiez ce lien : {}",
    badCode: "« {} » n’est ni le code ni le lien d’un défi. Cherchez une faute de frappe, ou une fin coupée.",
    noStorage: "Ce navigateur ne laisse pas la page garder votre progression.",
    staysHere: "Cette partie reste dans votre navigateur : le lien ouvre le menu du jeu.",
    myGame: "Retour à ma partie",
    failed: "Glowtown s’est arrêté",
    failedAdvice: "Réessayez pour reprendre à la dernière sauvegarde.",
    notLoaded: "Les jeux ne sont pas arrivés",
    notLoadedAdvice: "Vérifiez votre connexion.",
    retry: "Réessayer",
  },
  es: {
    loading: "Encendiendo…",
    downloading: "Los juegos están en camino.",
    size: "Tamaño de la cuadrícula",
    share: "Compartir este enlace",
    help: "Cómo se juega",
    up: "Arriba", down: "Abajo", left: "Izquierda", right: "Derecha",
    previous: "Anterior", next: "Siguiente",
    welcome: "Tres juegos de mesa en una cuadrícula de luces.",
    touch: "Toca una línea para elegirla, o una casilla para ir a ella. Los botones también sirven.",
    pad: "Toca un lado de la cuadrícula para moverte, y su centro para A.",
    learn: "Aprender",
    play: "Jugar",
    keys: "Haz clic en una casilla o usa las flechas. Intro es A, Retroceso es B y M es Menú. También sirve un mando.",
    code: "Código o enlace de un reto",
    open: "Abrir",
    about: "Es el mismo juego que el de la consola real. Tu progreso se queda en este navegador.",
    build: "Construye la tuya",
    licences: "Licencias",
    copied: "Enlace copiado.",
    copyThis: "Copia este enlace: {}",
    badCode: "«{}» no es el código ni el enlace de un reto. Busca una errata, o un final cortado.",
    noStorage: "Este navegador no deja que la página guarde tu progreso.",
    staysHere: "Esta partida se queda en tu navegador: el enlace abre el menú del juego.",
    myGame: "Volver a mi partida",
    failed: "Glowtown se ha detenido",
    failedAdvice: "Reintenta para seguir desde lo último que se guardó.",
    notLoaded: "Los juegos no han llegado",
    notLoadedAdvice: "Revisa tu conexión.",
    retry: "Reintentar",
  },
};

export function preferredLanguage() {
  return navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in WORDS) ?? "en";
}

export function text(key, value = "") {
  return (WORDS[document.documentElement.lang] ?? WORDS.en)[key].replace("{}", () => value);
}

export function translate(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text(element.dataset.label));
  }
  for (const tool of document.querySelectorAll("#tools button")) tool.title = text(tool.dataset.label);
}
