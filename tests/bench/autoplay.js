// Plays a match from inside the page, with no driver's delay. Gives the milliseconds from each
// press to the next thing that the page asks for.
window.autoplay = async () => {
  const game = document.getElementById("game");
  const asked = () => new Promise((resolve) => {
    const look = () => {
      if (["wait", "loading"].includes(game.dataset.phase)) return;
      observer.disconnect();
      resolve(game.dataset.phase);
    };
    const observer = new MutationObserver(look);
    observer.observe(game, { attributes: true });
    look();
  });
  const times = [];
  let phase = await asked();
  do {
    if (phase === "error") throw new Error(game.innerText);
    await new Promise((resolve) => setTimeout(resolve));
    const chips = document.querySelectorAll("button[data-chip]:enabled");
    const button = chips[times.length % chips.length] ?? game.querySelector('[data-action="continue"]');
    const start = performance.now();
    button.click();
    phase = await asked();
    times.push(performance.now() - start);
  } while (phase !== "match-over");
  return times;
};
