// <twelve-chips>: a poster that turns into the game when the reader asks for it.
const TEXTS = {{texts}};
const STYLES = {{styles}};
const ART = {{art}};
const PARAMETERS = ["players", "scoring", "bots", "seed", "lang", "speed"];
const SITE = new URL(".", document.currentScript.src);

class TwelveChips extends HTMLElement {
  static observedAttributes = [...PARAMETERS, "link"];
  #stage = document.createElement("div");
  #frame = null;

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
    this.#stage.className = "stage";
    root.append(this.#stage);
  }

  connectedCallback() {
    addEventListener("message", this.#hear);
    if (!this.#frame) this.#showPoster();
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
  }

  attributeChangedCallback(_, before, after) {
    if (this.isConnected && before !== after) this.#showPoster();
  }

  get #language() {
    const wishes = [this.getAttribute("lang"), ...navigator.languages];
    const languages = wishes.map((wish) => wish?.toLowerCase().split(/[-_]/)[0]);
    return languages.find((language) => Object.hasOwn(TEXTS, language)) ?? "en";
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
  get #saveName() {
    const { search, hash, href } = this.#address;
    const twins = [...this.getRootNode().querySelectorAll("twelve-chips")]
      .filter((other) => #stage in other && other.#address.href === href && other.id === this.id);
    const post = location.origin + location.pathname;
    return `twelve-chips:${[post, pathThroughShadows(this), this.id, twins.indexOf(this), search, hash]}`;
  }

  #showPoster() {
    const texts = TEXTS[this.#language];
    const poster = document.createElement("button");
    poster.type = "button";
    poster.lang = this.#language;
    poster.innerHTML = `${ART}<b>${texts.title}</b> <span>${texts.tagline}</span>
      <span class="play">${texts.play}</span> <small>${texts.size}</small>`;
    poster.addEventListener("click", ({ detail }) => this.#play(detail === 0 && poster.matches(":focus")));
    this.#frame = null;
    this.#stage.replaceChildren(poster);
  }

  #play(byKeyboard) {
    this.#frame = Object.assign(document.createElement("iframe"), {
      name: this.#saveName,
      title: TEXTS[this.#language].title,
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
    if (data?.type !== "twelve-chips:match-end") return;
    this.dispatchEvent(new CustomEvent("match-end", { detail: data.result, bubbles: true, composed: true }));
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
