// The page's own words. They follow the language that is set on the device.

const WORDS = {
  en: {
    size: "Size of the grid",
    up: "Up", down: "Down", left: "Left", right: "Right",
    keys: "Arrow keys move. Enter is A, Backspace is B and M is Menu. A gamepad works too.",
    touch: "On a touch screen you can also swipe the grid to move, and tap it for A.",
    code: "Routes puzzle code",
    open: "Open",
    about: "This is the game that runs on the real handheld. Your progress stays in this browser.",
    build: "Build one",
    licences: "Licences",
    badCode: "“{}” is not a puzzle code. Check it for a slip, or for a missing end.",
    noStorage: "This browser does not let the page keep your progress.",
    failed: "Glowtown has stopped. Reload the page to carry on. ({})",
  },
  fr: {
    size: "Taille de la grille",
    up: "Haut", down: "Bas", left: "Gauche", right: "Droite",
    keys: "Les flèches déplacent. Entrée pour A, Retour arrière pour B, M pour Menu. Une manette convient aussi.",
    touch: "Sur un écran tactile, glissez sur la grille pour vous déplacer, touchez-la pour A.",
    code: "Code d’un défi Routes",
    open: "Ouvrir",
    about: "C’est le jeu qui tourne sur la vraie console. Votre progression reste dans ce navigateur.",
    build: "Construisez le vôtre",
    licences: "Licences",
    badCode: "« {} » n’est pas un code de défi. Cherchez une faute de frappe, ou une fin coupée.",
    noStorage: "Ce navigateur ne laisse pas la page garder votre progression.",
    failed: "Glowtown s’est arrêté. Rechargez la page pour continuer. ({})",
  },
};

export function preferredLanguage() {
  return navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in WORDS) ?? "en";
}

export function text(key, value = "") {
  return WORDS[document.documentElement.lang][key].replace("{}", () => value);
}

export function translate(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", text(element.dataset.label));
  }
}
