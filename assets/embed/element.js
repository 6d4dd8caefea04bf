// <twelve-chips>: a poster that turns into the game when the reader asks for it.
import { STYLES, WORDS } from "build:values";
import { SITE } from "./fetched.js";
import { readLink } from "./link.js";
import { postQuery } from "./post.js";
import { poster } from "./poster.js";
import { fetchPosition, numberOf } from "./puzzles.js";
import { linkScene, puzzleScene, tableScene } from "./scenes.js";

// Their order is part of the names under which matches are saved.
const PARAMETERS = ["players", "scoring", "bots", "seed", "lang", "speed", "puzzle", "quick"];
const EVENTS = ["match-end", "puzzle-end"];

const div = (className) => Object.assign(document.createElement("div"), { className });

class TwelveChips extends HTMLElement {
  static observedAttributes = [...PARAMETERS, "link"];
  #stage = div("stage");
  #frame = null;
  #postersAddress = null;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // A constructed sheet needs no exception in the post's own Content-Security-Policy.
    if (root.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
      root.adoptedStyleSheets = [sheet];
    } else {
      root.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
    }
    root.appendChild(div("room")).appendChild(div("column")).append(this.#stage);
  }

  connectedCallback() {
    addEventListener("message", this.#hear);
    this.#showPoster();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#showPoster();
  }

  get #language() {
    const wishes = [this.getAttribute("lang"), ...navigator.languages];
    const languages = wishes.map((wish) => wish?.toLowerCase().split(/[-_]/)[0]);
    return languages.find((language) => Object.hasOwn(WORDS, language)) ?? "en";
  }

  get #address() {
    const url = new URL(SITE);
    for (const name of PARAMETERS) {
      if (this.hasAttribute(name)) url.searchParams.set(name, this.getAttribute(name));
    }
    url.hash = (this.getAttribute("link") ?? "").split("#").pop().trim();
    return url;
  }

  // The game saves under this name: the same after a reload, and shared with no other embed.
  // Its first line is all that the first release used; see loader/frame.js.
  get #saveName() {
    const { search, hash, href } = this.#address;
    const twins = [...this.getRootNode().querySelectorAll("twelve-chips")]
      .filter((other) => #stage in other && other.#address.href === href && other.id === this.id);
    const post = location.origin + location.pathname;
    const query = postQuery(location.href, document.querySelector('link[rel="canonical"]')?.href);
    const name = `twelve-chips:${[post, pathThroughShadows(this), this.id, twins.indexOf(this), search, hash]}`;
    return query ? `${name}\n${query}` : name;
  }

  async #showPoster() {
    const { href, hash, searchParams } = this.#address;
    if (href === this.#postersAddress) return;
    this.#postersAddress = href;
    const words = WORDS[this.#language];
    const button = Object.assign(document.createElement("button"), { type: "button", lang: this.#language });
    button.addEventListener("click", ({ detail }) => this.#play(detail === 0 && button.matches(":focus")));
    const draw = (scene, topic) => button.replaceChildren(...poster(scene, topic, words));
    this.#frame = null;
    this.#stage.replaceChildren(button);
    const puzzle = searchParams.get("puzzle")?.trim().toLowerCase();
    const number = numberOf(puzzle);
    try {
      if (hash) {
        draw(linkScene(await readLink(hash)));
      } else if (number) {
        const topic = puzzle === "daily" ? words.daily : words.puzzle.replace("{number}", number);
        draw(undefined, topic);
        draw(puzzleScene(await fetchPosition(number)), topic);
      } else {
        draw(puzzle === undefined ? tableScene(searchParams) : undefined);
      }
    } catch {
      // The game reads through more damage than a poster does, and says what is wrong.
      if (!button.firstChild) draw();
    }
  }

  #play(byKeyboard) {
    this.#frame = Object.assign(document.createElement("iframe"), {
      name: this.#saveName,
      title: WORDS[this.#language].title,
      allow: "clipboard-write",
      src: this.#address,
    });
    this.#stage.replaceChildren(this.#frame);
    // The button that held the reader's focus is gone; they must not lose their place.
    if (byKeyboard) this.#frame.focus({ preventScroll: true });
  }

  #hear = ({ source, origin, data }) => {
    if (!this.#frame || source !== this.#frame.contentWindow) return;
    // Inside a sandbox, the frame has no origin to show.
    if (origin !== SITE.origin && !(origin === "null" && window.origin === "null")) return;
    const name = EVENTS.find((event) => data?.type === `twelve-chips:${event}`);
    if (name) this.dispatchEvent(new CustomEvent(name, { detail: data.result, bubbles: true, composed: true }));
  };
}

// Tells apart embeds that live in the shadow trees of other components.
function pathThroughShadows(node) {
  const { host } = node.getRootNode();
  if (!(host instanceof Element)) return "";
  const index = [...host.getRootNode().querySelectorAll(host.localName)].indexOf(host);
  return `${pathThroughShadows(host)}/${host.localName}${index}`;
}

if (!customElements.get("twelve-chips")) customElements.define("twelve-chips", TwelveChips);
