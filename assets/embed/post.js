// What tells a post from the site's other posts, and stays the same from one visit to the next.
const NAMES_A_POST = /^(p|id|title|slug|(page|post|article|story|entry|topic|thread|news|node|element|lesson)(_?id)?)$/i;

// Any other parameter may be a session's or a campaign's, unless the canonical address has it too.
export function postQuery(address, canonical = "") {
  const names = new URLSearchParams(canonical.match(/\?[^#]*/)?.[0]);
  const pairs = [...new URLSearchParams(address.match(/^[^#?]*(\?[^#]*)/)?.[1])];
  const kept = pairs.filter(([name]) => NAMES_A_POST.test(name) || names.has(name));
  const route = address.match(/#[!/][^?]+/)?.[0] ?? "";
  return new URLSearchParams(kept.sort()) + route;
}
