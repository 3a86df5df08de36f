/** What a screen reader says of the board. */
export const board = {
  board: "Board",
  choose: "Board. The arrow keys go from place to place; Enter chooses.",
  cancel: "Cancel",
  zoomIn: "Zoom in",
  fit: "Show the whole board",
  liftShip: "move this ship",
  keepShip: "leave this ship here",
  either: (things: string[]) => things.join(" or "),
  option: (what: string, place: string) => `${what}: ${place}`,
  confirm: (thing: string) => `Place the ${thing} here`,
  confirmMove: (ship: string) => `Move the ${ship} here`,
  move: "Move",
  build: "Build",
  owned: (owner: string, piece: string) => `${owner}’s ${piece}`,
};
