import { define } from "../ui/define.ts";
import { HexshoreGame } from "./game-element.ts";

export { HexshoreGame };

define("hexshore-game", HexshoreGame);

declare global {
  interface HTMLElementTagNameMap {
    "hexshore-game": HexshoreGame;
  }
}
