import type { Action, Hint, Level, Seat } from "../engine/index.ts";
import type { Reply } from "../protocol/messages.ts";
import type { BotDriver } from "./bots.ts";
import type { GameRequest } from "./connection.ts";
import type { LiveGame } from "./live-game.ts";
import { topicOf } from "./questions.ts";
import { DONE, refused, STALE } from "./replies.ts";

/** What a request can read, and have the host do. */
export type Controls = {
  game: LiveGame;
  bots: BotDriver;
  /** Throws the engine's refusal. */
  apply(seat: Seat, actions: Action[], dice?: number[]): void;
  /** Says whether there was anything to take back. */
  undo(seat: Seat): boolean;
  setPlayer(seat: Seat, bot: Level | null): void;
  hint(seat: Seat): Promise<Hint>;
  releaseBots(): void;
  takeBack(seat: Seat): void;
};

const SIGNS_OF_LIFE: readonly GameRequest["type"][] = ["act", "undo", "check", "ask-terms", "take-back"];

/** Whether the question that a request answers is still being asked. */
function isInTime(request: GameRequest, { game: { questions }, bots }: Controls): boolean {
  const { version } = request;
  switch (request.type) {
    case "act":
      return questions.stands(request.seat, topicOf(request.actions[0]), version);
    case "check":
    case "hint":
    case "ask-terms":
      return questions.stands(request.seat, "move", version);
    case "undo":
      return questions.stands(request.seat, "undo", version);
    case "set-player":
      return questions.stands(request.seat, "player", version);
    case "roll-for-bot": {
      const { dice } = bots.status;
      return dice !== null && questions.stands(dice.seat, "move", version);
    }
    case "release-bots":
    case "hurry":
    case "take-back":
      return true;
  }
}

/** Carries out a request that its connection's grant allows. Throws the engine's refusal. */
export function answer(request: GameRequest, controls: Controls): Reply | Promise<Reply> {
  // Even a move that comes too late shows that its player is back.
  if (SIGNS_OF_LIFE.includes(request.type) && "seat" in request) controls.takeBack(request.seat);
  if (!isInTime(request, controls)) return STALE;
  const { game, bots } = controls;
  switch (request.type) {
    case "act":
      controls.apply(request.seat, request.actions, request.dice);
      return DONE;
    case "undo":
      return controls.undo(request.seat) ? DONE : STALE;
    case "check": {
      const refusal = game.refusal(request.seat, request.intent);
      return refusal ? refused(refusal) : DONE;
    }
    case "hint":
      if (!game.view.waitingFor.includes(request.seat)) return refused({ code: "nothing-to-do" });
      return controls.hint(request.seat).then((suggestion) => ({ type: "hint", suggestion }));
    case "ask-terms": {
      if (request.seat !== game.view.active) return refused({ code: "not-your-turn" });
      const refusal = game.refusal(request.seat, { type: "trade" });
      return refusal ? refused(refusal) : bots.askTerms(request.question).then(() => DONE);
    }
    case "set-player":
      controls.setPlayer(request.seat, request.bot);
      return DONE;
    case "roll-for-bot":
      bots.roll(request.dice);
      return DONE;
    case "release-bots":
      controls.releaseBots();
      return DONE;
    case "hurry":
      bots.hurry();
      return DONE;
    case "take-back":
      return DONE;
  }
}
