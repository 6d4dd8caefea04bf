// Inline in the page, since a start that fails never reaches Python.
const game = document.getElementById("game");
new MutationObserver(() => {
  if (game.dataset.phase === "error") game.parentElement.dataset.state = "error";
}).observe(game, { attributeFilter: ["data-phase"] });
