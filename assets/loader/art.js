// Puts the typeface, the scenery and the animals in the page: see site/build/art.py.
export function showArt(bytes) {
  const { styles, sprite } = JSON.parse(new TextDecoder().decode(bytes));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
  document.body.insertAdjacentHTML("beforeend", sprite);
  document.documentElement.toggleAttribute("data-art", true);
  window.twelveChipsHost.artStyles = styles;
}
