// A host may serve /repo/index.html at /repo, where our files' addresses lead to the folder above.
// This is ES5, because early.js imports it.
export function isInFolder() {
  return /(\/|\.html?)$/i.test(location.pathname);
}
