// What only some posters need comes in small scripts: they need no CORS, and no more of a post's policy.
// A module has no currentScript, and a classic script may not so much as mention import.meta.
export const SITE = new URL(".", document.currentScript?.src || new Error().stack.match(/(https?:\/\/\S+?):\d+:\d+/)[1]);

const asked = {};

export function fetched(name) {
  const script = document.createElement("script");
  return (asked[name] ??= new Promise((resolve, reject) => {
    script.addEventListener("loaded", ({ detail }) => resolve(detail));
    script.onload = () => reject();
    script.onerror = () => reject(delete asked[name]);
    script.src = new URL(`posters/${name}.js`, SITE);
    document.head.append(script);
  }).finally(() => script.remove()));
}
