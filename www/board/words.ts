/** What a screen reader says of a place. */
import type { Catalogue, Language } from "../text/language.ts";
import { describePlace, terms } from "../text/terms.ts";
import { type Thing, thingOf } from "./choices.ts";
import { keyOf } from "./geometry.ts";
import type { Scene } from "./scene.ts";
import type { Target } from "./targets.ts";

const en = {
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
  owned: (owner: string, piece: string) => `${owner}’s ${piece}`,
};

export const words: Catalogue<typeof en> = {
  en,
  ko: {
    board: "게임판",
    choose: "게임판. 화살표 키로 자리를 옮기고 Enter 키로 고릅니다.",
    cancel: "취소",
    zoomIn: "확대",
    fit: "게임판 전체 보기",
    liftShip: "이 배 옮기기",
    keepShip: "이 배 그대로 두기",
    either: (things) => things.join(" 또는 "),
    option: (what, place) => `${what}: ${place}`,
    confirm: (thing) => `여기에 ${thing} 놓기`,
    owned: (owner, piece) => `${owner}의 ${piece}`,
  },
  "zh-Hant": {
    board: "遊戲圖板",
    choose: "遊戲圖板。用方向鍵移動，按 Enter 選擇。",
    cancel: "取消",
    zoomIn: "放大",
    fit: "顯示整個圖板",
    liftShip: "移動這艘船",
    keepShip: "將這艘船留在原處",
    either: (things) => things.join("或"),
    option: (what, place) => `${what}：${place}`,
    confirm: (thing) => `在這裡放置${thing}`,
    owned: (owner, piece) => `${owner}的${piece}`,
  },
};

export function nameOf(thing: Thing, language: Language): string {
  const { harbor, marker, piece } = terms[language];
  if (typeof thing === "object") return harbor(thing.harbor);
  return thing === "robber" || thing === "pirate" ? marker[thing] : piece[thing];
}

/** What stands on each place, by the place's key. */
export function contentsOf(scene: Scene, language: Language): Map<string, { at: string; names: string[] }> {
  const { marker, piece, color, wonder, harbor, comma } = terms[language];
  const contents = new Map<string, { at: string; names: string[] }>();
  const add = (at: string | null, name: string) => {
    if (at !== null)
      contents.set(keyOf(at), { at, names: [...(contents.get(keyOf(at))?.names ?? []), name] });
  };
  const owned = (seat: number, name: string) => {
    const player = scene.players[seat];
    return player ? words[language].owned(player.name ?? color[player.color], name) : name;
  };
  const { gifts, cloth, fortresses, wonders, fleet } = scene.mechanics;
  for (const { at, seat, kind } of scene.pieces) add(at, owned(seat, piece[kind]));
  add(scene.board.robber, marker.robber);
  add(scene.board.pirate, fleet ? marker.fleet : marker.pirate);
  for (const gift of gifts ?? []) {
    add(gift.at, words[language].option(marker.gift, gift.harbor ? harbor(gift.harbor) : marker[gift.gift]));
  }
  for (const village of cloth?.villages ?? []) {
    add(village.at, `${marker.village} ${village.number}${comma}${marker.cloth} ${village.cloth}`);
  }
  for (const { seat, at, beachhead, chips } of fortresses ?? []) {
    add(beachhead, owned(seat, marker.beachhead));
    if (chips > 0) add(at, `${owned(seat, marker.fortress)}${comma}${marker.chip} ${chips}`);
  }
  for (const { id, corners } of wonders?.list ?? []) for (const at of corners) add(at, wonder[id]);
  return contents;
}

/** Words the places of one scene: what each touches, what stands on it, and what could go there. */
export function narrator(
  scene: Scene,
  language: Language,
): (place: { at: string } & Partial<Target>, lifted: boolean) => string {
  const contents = contentsOf(scene, language);
  const text = words[language];
  return ({ at, actions }, lifted) => {
    const place = [describePlace(scene.board, at, language), ...(contents.get(keyOf(at))?.names ?? [])].join(
      terms[language].comma,
    );
    if (!actions) return place;
    const things = actions.map((action) => nameOf(thingOf(action, scene), language));
    return text.option(
      things.length > 0 ? text.either(things) : lifted ? text.keepShip : text.liftShip,
      place,
    );
  };
}
