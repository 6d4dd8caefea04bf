// Keeps the storage of two copies of the game under one origin apart.
// The first to be opened in a browser has the plain keys, and each later one puts its folder before
// them. This is ES5, because early.js imports it.
var KEY = "twelve-chips-copies";
var PREFIX = "twelve-chips:";
var folder = location.pathname.replace(/\/(index|[^/]*\.html?)?$/i, "") + "/";
var chosen;

// `prefixes` by folder. `isWhole`: the list began on empty storage, so it lacks nobody who wrote.
function listed() {
  return JSON.parse(localStorage.getItem(KEY)) || { version: 1, prefixes: {} };
}

export function ownPrefix() {
  try {
    return chosen || listed().prefixes[folder] || "";
  } catch (denied) {
    return "";
  }
}

function choose(list, isApart) {
  chosen = list.prefixes[folder] = isApart ? folder : "";
  localStorage.setItem(KEY, JSON.stringify(list));
}

function isStored(prefix) {
  return Object.keys(localStorage).some(function (key) { return key.indexOf(prefix) === 0; });
}

// Gives a promise only at a copy's first start, and only if an earlier release has stored something.
// That did not note its folder, but its offline files do. In any doubt the keys stay plain.
export function choosePrefix(isEmbedded) {
  try {
    var list = listed();
    if (location.protocol === "file:" || folder in list.prefixes) return;
    var isFirst = !Object.keys(list.prefixes).length;
    if (isFirst) list.isWhole = !isStored(PREFIX);
    if (list.isWhole) return choose(list, !isFirst);
    // An embed leaves no offline files.
    if (!window.caches || (isEmbedded && isStored(PREFIX + "embed["))) return choose(list, false);
    return caches.keys().then(function (names) {
      var ours = names.filter(function (name) { return name.indexOf(PREFIX) === 0; });
      var isKnown = ours.some(function (name) { return name.indexOf(PREFIX + location.origin + folder + ":") === 0; });
      choose(listed(), ours.length && !isKnown);
    }).then(null, function () {});
  } catch (denied) {
    // The game will say that it cannot save.
  }
}
