/** What Cities & Knights adds to actions, events, prompts and views. */
import * as v from "valibot";
import type { KnightsView, Refusal } from "../../engine/index.ts";
import { commodities, progressCards, tracks } from "../../engine/knights.ts";
import { wordsIn } from "../../text/words.ts";
import { action, alike, asks, event } from "./variants.ts";
import { amount, die, few, hand, piece, place, places, resource, type Seats } from "./words.ts";

const [flag, maybe, orNull] = [v.boolean(), v.optional, v.nullable];
const [at, from, to, paid] = [place, place, place, hand];

export const track = v.picklist(tracks);
const card = v.picklist(progressCards);
const face = v.picklist(["ship", ...tracks]);
const strength = v.pipe(amount, v.minValue(1), v.maxValue(3));
const level = v.pipe(amount, v.maxValue(5));
/** A table draws each step. */
const step = v.pipe(amount, v.maxValue(20));
const byTrack = v.object(v.entriesFromList(tracks, amount));
const cannot = orNull(v.picklist(Object.keys(wordsIn.en.refusals.plain) as Refusal["code"][]));

export const knightsActions = (seat: Seats["seat"]) =>
  [
    alike(["build-knight", "activate-knight", "promote-knight", "build-wall"], { at }),
    alike(["place-metropolis", "lose-city", "desert", "place-knight"], { at }),
    alike(["play-engineer", "play-medicine", "play-merchant", "play-intrigue"], { at }),
    alike(["move-knight", "play-inventor"], { from, to }),
    alike(["chase-robber", "chase-pirate"], { at, to }),
    alike(["retreat", "play-bishop"], { to }),
    alike(["improve", "draw-progress", "play-crane"], { track }),
    alike(["discard-progress", "take-progress"], { card }),
    alike(["give", "take", "play-merchant-fleet", "play-resource-monopoly", "play-trade-monopoly"], {
      resource,
    }),
    alike(["play-master-merchant", "play-deserter", "play-spy"], { from: seat }),
    alike(["pass", "play-irrigation", "play-mining", "play-commercial-harbor"], {}),
    alike(["play-saboteur", "play-warlord", "play-wedding"], {}),
    action("offer-resource", { to: seat, resource }),
    action("play-alchemist", { red: die, yellow: die }),
    action("play-smith", { at, also: maybe(place) }),
    action("play-diplomat", { at, to: maybe(place) }),
  ] as const;

export const knightsEvents = ({ seat, eachSeat }: Seats) =>
  [
    event("event-rolled", { face }),
    event("barbarians-advanced", { position: step }),
    event("barbarians-attacked", { strength: amount, defence: eachSeat(amount), repelled: flag }),
    event("defender-named", { seat }),
    event("city-lost", { seat, at, wall: flag, fallen: flag }),
    event("robber-freed", { robber: orNull(place), pirate: orNull(place) }),
    event("knight-built", { seat, at, strength, active: flag, paid }),
    event("knight-activated", { seat, at, paid }),
    event("knight-promoted", { seat, at, strength, paid }),
    event("knight-moved", { seat, from, to }),
    event("knight-displaced", { seat, owner: seat, at }),
    event("knight-retreated", { seat, from, to }),
    event("knight-removed", { seat, at, strength }),
    event("knight-chased", { seat, at }),
    event("wall-built", { seat, at, paid }),
    event("improved", { seat, track, level, paid }),
    event("metropolis-placed", { seat, track, at, from: orNull(seat) }),
    event("progress-drawn", { seat, track, card: orNull(card) }),
    event("progress-played", { seat, card }),
    event("progress-discarded", { seat, track, card: orNull(card) }),
    event("progress-seen", { seat, from: seat, cards: orNull(few(card)) }),
    event("progress-taken", { seat, from: seat, track, card: orNull(card) }),
    event("hand-seen", { seat, from: seat, hand: orNull(hand) }),
    event("card-given", { seat, to: seat, resource: orNull(resource) }),
    event("resource-offered", { seat, to: seat, returned: flag }),
    event("harvested", { seat, resource, count: amount }),
    event("numbers-swapped", { seat, from, to }),
    event("merchant-placed", { seat, at, from: orNull(seat) }),
    event("rate-lowered", { seat, resource }),
    event("route-removed", { seat, owner: seat, piece, at }),
    event("passed", { seat }),
  ] as const;

export const knightsPrompts = ({ seat, eachSeat }: Seats) =>
  [
    asks("lose-city", { cities: places }),
    asks("draw-progress", { tracks: few(track) }),
    asks("discard-progress", {}),
    asks("place-metropolis", { track, cities: places }),
    asks("retreat", { from, strength, active: flag, to: places }),
    asks("desert", { knights: places }),
    asks("place-knight", { strength, active: flag, places }),
    asks("give", { owed: eachSeat(amount), commodity: flag }),
    asks("take", { from: seat, left: amount }),
    asks("take-progress", { from: seat }),
  ] as const;

export const knightsScore = v.entriesFromList(
  ["metropolises", "defender", "progress", "merchant"],
  maybe(amount),
);

export const knightsIncome = { commodity: maybe(v.object({ kind: v.picklist(commodities), cards: amount })) };

export const knightsSecrets = ({ seat }: Seats) => ({
  progress: maybe(few(v.object({ card, track, phase: v.picklist(["roll", "main"]), cannotPlay: cannot }))),
  peek: maybe(v.object({ from: seat, hand: orNull(hand), progress: orNull(few(card)) })),
});

const acts = v.object({
  ...v.entriesFromList(["cannotActivate", "cannotPromote", "cannotAct"], cannot),
  moves: places,
  displaces: places,
  chasesRobber: flag,
  chasesPirate: flag,
});

const improvement = v.object({
  track,
  level,
  draws: few(die),
  nextDraws: few(die),
  price: orNull(hand),
  ...v.entriesFromList(["ability", "nextGivesAbility", "nextGivesMetropolis"], flag),
  cannotImprove: cannot,
});

const realm = v.object({
  improvements: v.pipe(v.array(improvement), v.length(tracks.length)),
  metropolises: few(v.object({ track, at })),
  walls: places,
  fallenCities: places,
  ...v.entriesFromList(["wallsLeft", "handLimit", "defence"], amount),
  knightsLeft: few(amount),
  progress: byTrack,
  pointCards: few(card),
});

export const knightsView = ({ seat, seats, eachSeat }: Seats): v.GenericSchema<KnightsView> =>
  v.object({
    barbarians: v.object({
      position: step,
      steps: step,
      strength: amount,
      defence: amount,
      repelled: flag,
      losers: seats,
      defenders: seats,
    }),
    robberLocked: flag,
    eventDie: v.strictTuple([face, face, face, face, face, face]),
    lastEvent: orNull(face),
    decks: byTrack,
    merchant: orNull(v.object({ seat, at })),
    knights: few(v.object({ at, seat, strength, active: flag, acts: orNull(acts) })),
    players: eachSeat(realm),
    knightPlaces: places,
    wallPlaces: places,
    targets: v.object({
      ...v.entriesFromList(["robber", "pirate", "medicine", "merchant", "intrigue", "inventor"], places),
      ...v.entriesFromList(["smith", "diplomat"], few(v.strictTuple([place, places]))),
    }),
    prospects: v.object({
      rolls: few(v.object({ total: amount, cards: hand, gold: amount })),
      ...v.entriesFromList(["irrigation", "mining"], hand),
      ...v.entriesFromList(["wedding", "saboteur"], eachSeat(amount)),
    }),
    harborOffers: seats,
    fleets: few(resource),
    progressLimit: amount,
    costs: v.object(v.entriesFromList(["knight", "activation", "promotion", "wall"], hand)),
  });
