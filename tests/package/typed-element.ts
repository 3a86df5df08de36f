// Only type-checked, and only against the installed package: here the page's own class has the element's name.
import "hexshore";

const game = document.createElement("hexshore-game");
const save: string | null = game.save();
if (save) await game.load(save);
document.addEventListener("hexshore-end", ({ detail }) => detail.winners.map((seat) => seat + 1));
game.addEventListener("hexshore-action", ({ detail }) => detail.events.some(({ type }) => type === "rolled"));
// @ts-expect-error A save is text.
await game.load({});
