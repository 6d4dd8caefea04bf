// Runs before anything is drawn: sets the language and theme, and shows a failed start.
// Linked, it is ES5, so that a browser too old for the rest can still say so.
import { FIRST_FILES, TEXTS } from "build:values";
import { bestCopy } from "./compression.js";
import { isInFolder } from "./folder.js";

var PAGE_PATIENCE_MS = 20000;
var ART_PATIENCE_MS = 1000;
var root = document.documentElement;

function savedSettings() {
  try {
    return JSON.parse(localStorage.getItem("twelve-chips:settings")) || {};
  } catch (denied) {
    return {};
  }
}

function browserLanguages() {
  try {
    return [].concat(navigator.languages || [], navigator.language);
  } catch (hidden) {
    return [];
  }
}

function chooseLanguage(saved) {
  var asked = /[?&;]lang=([^&]*)/.exec(location.search);
  var wishes = [asked && asked[1], saved].concat(browserLanguages());
  for (var i = 0; i < wishes.length; i++) {
    var language = String(wishes[i]).toLowerCase().split(/[-_]/)[0];
    if (Object.prototype.hasOwnProperty.call(TEXTS, language)) return language;
  }
  return "en";
}

// A page that was cut short may lack the very elements that report it.
function element(id, tag) {
  var found = document.getElementById(id);
  if (found) return found;
  found = document.createElement(tag);
  found.id = id;
  return document.body.insertBefore(found, document.body.firstChild);
}

function text(key) {
  return TEXTS[root.lang][key];
}

function fail(cause, details, retry) {
  var game = element("game", "div");
  // Once Python has drawn, the page is Python's.
  if (game.hasChildNodes() && game.getAttribute("data-phase") !== "loading") return;
  game.setAttribute("data-phase", "error");
  var prerender = document.getElementById("prerender");
  if (prerender) prerender.parentNode.removeChild(prerender);
  var button = element("load-retry", "button");
  button.textContent = text("retry");
  button.hidden = false;
  button.onclick = retry || function () { location.reload(); };
  var pre = element("load-details", "pre");
  pre.textContent = details;
  pre.hidden = !details;
  element("load-status", "p").textContent = text(cause);
  var progress = document.getElementById("load-progress");
  if (progress) progress.hidden = true;
}

// A browser never draws a page that broke off in its head.
function startBlankPage() {
  var language = root.lang;
  document.open();
  document.close();
  root = document.documentElement;
  root.lang = language;
}

function failUnlessLoaderRan(cause) {
  if (window.twelveChipsHost) return;
  if (!document.body) startBlankPage();
  fail(cause, cause === "too-old" ? "" : location.pathname);
}

// The interpreter's download begins before the page is laid out, unless its address is in doubt.
function beginDownloads() {
  var begun = {};
  if (location.protocol === "file:" || !isInFolder() || !window.DecompressionStream) return begun;
  FIRST_FILES.forEach(function (file) {
    var url = bestCopy(file).url;
    var abort = new AbortController();
    begun[url] = { abort: abort, response: fetch(url, { signal: abort.signal }) };
    begun[url].response.then(null, function () {}); // The loader reports it.
  });
  return begun;
}

var settings = savedSettings();
root.lang = chooseLanguage(settings.lang);
root.setAttribute("data-theme", /^(light|dark)$/.test(settings.theme) ? settings.theme : "auto");
if (/^[a-z]+$/.test(settings.cloth || "")) root.setAttribute("data-cloth", settings.cloth);
root.setAttribute("data-awaits-art", "");
setTimeout(function () { root.removeAttribute("data-awaits-art"); }, ART_PATIENCE_MS);
window.twelveChipsScreen = { text: text, fail: fail, begun: beginDownloads() };

// The one file is long, and comes in many elements: while more of them arrive, it has not stalled.
function watchForStall(before) {
  var arrived = document.getElementsByTagName("script").length;
  if (window.twelveChipsHost) return;
  if (arrived === before) failUnlessLoaderRan("stalled");
  else setTimeout(watchForStall, PAGE_PATIENCE_MS / 2, arrived);
}

// A host that rewrites the loader changes its hash, or gives it a type that does not run.
function whyNoLoader() {
  var end = document.getElementById("page-end");
  if (!end) return "damaged";
  var loader = end.previousElementSibling;
  return wasBlocked || loader.type || loader.src ? "blocked" : "too-old";
}

var wasBlocked = false;
document.addEventListener("securitypolicyviolation", function (event) {
  if (/^script-src/.test(event.violatedDirective) && event.blockedURI === "inline") wasBlocked = true;
});
if (location.protocol !== "file:") setTimeout(watchForStall, PAGE_PATIENCE_MS / 2);
// Unlike DOMContentLoaded, this also fires when the connection breaks in the middle of the page.
document.addEventListener("readystatechange", function () {
  setTimeout(function () { failUnlessLoaderRan(whyNoLoader()); }, 100);
});
