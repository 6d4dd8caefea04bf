// Puts the typeface, the scenery and the animals in the page: see site/build/art.py.
const unplaced = new Map();
let sprite;

function place(names) {
  sprite.insertAdjacentHTML("beforeend", names.map((name) => unplaced.get(name) ?? "").join(""));
  for (const name of names) unplaced.delete(name);
}

// Only the drawings that the page shows: parsing them all would slow the start.
function placeShown() {
  const shown = Array.from(document.querySelectorAll("use"), (use) => use.getAttribute("href").slice(1));
  if (shown.some((name) => unplaced.has(name))) place([...new Set(shown)]);
}

// `letters` are some of those that the page is about to show.
export function showArt(bytes, letters = "") {
  const { styles, drawings } = JSON.parse(new TextDecoder().decode(bytes));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
  // Now, and not when the text is first laid out, which would then be done twice.
  for (const weight of [700, 900]) document.fonts.load(`${weight} 1em Nunito`, `1${letters}`);
  document.body.insertAdjacentHTML("beforeend", '<svg id="cast" aria-hidden="true"></svg>');
  sprite = document.body.lastElementChild;
  for (const [name, markup] of Object.entries(drawings)) unplaced.set(name, markup);
  placeShown();
  new MutationObserver(placeShown).observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
  document.documentElement.removeAttribute("data-awaits-art");
  window.twelveChipsHost.artStyles = styles;
}
