import { html, nothing } from "lit";
import { icon, resourceIcon, terrainIcon } from "../../art/index.ts";
import { kindsIn } from "../../engine/cards.ts";
import type { Level, Seat } from "../../engine/index.ts";
import { levels, playerAt } from "../../engine/players.ts";
import { button } from "../../ui/buttons.ts";
import type { Fact } from "../../ui/tags.ts";
import type { Context } from "../context.ts";
import { decksOf, playedIn } from "../held-cards.ts";
import { captainCard } from "../parts/captains.ts";
import { handCount, holdings, publicPlayer, scoreParts } from "../parts/scores.ts";
import { showsCounted } from "../privacy.ts";
import type { Panel } from "./panel.ts";

const controllers: (Level | null)[] = [null, ...levels];

const factLine = ({ picture, label, count, award, warning, look = "" }: Fact) =>
  html`<p class=${look}>${picture}<span>${label}<small>${award ?? warning}</small></span><b>${count}</b></p>`;

const factList = (heading: string, facts: Fact[]) =>
  html`<div><h3>${heading}</h3>${facts.length > 0 ? facts.map(factLine) : html`<p>–</p>`}</div>`;

/** What a terrain pays as a commodity has a line of its own. */
const income = ({ view, words }: Context, seat: Seat): Fact[] =>
  playerAt(view, seat).income.flatMap(({ terrain, cards, commodity }) => [
    {
      picture: terrainIcon(terrain),
      label: words.terms.terrain[terrain],
      count: cards - (commodity?.cards ?? 0),
    },
    ...(commodity?.cards
      ? [
          {
            picture: resourceIcon(commodity.kind),
            label: words.terms.resource[commodity.kind],
            count: commodity.cards,
          },
        ]
      : []),
  ]);

function counted({ view, words }: Context, seat: Seat): Fact[] {
  const cards = playerAt(view, seat).counted;
  return kindsIn(cards).map((kind) => ({
    picture: resourceIcon(kind),
    label: words.terms.resource[kind],
    count: cards[kind] ?? 0,
  }));
}

const cardsHeld = (context: Context, seat: Seat): Fact[] => [
  handCount(context, seat),
  ...decksOf(context.view, context.words).map(({ back, name, held }) => ({
    picture: back,
    label: name,
    count: held[seat] ?? 0,
  })),
];

function played({ game, view, words }: Context, seat: Seat): Fact[] {
  const cards = game.log.flatMap((event) =>
    "seat" in event && event.seat === seat ? playedIn(event, view, words) : [],
  );
  return [...new Map(cards.map(([picture, label]) => [label, picture]))].map(([label, picture]) => ({
    picture,
    label,
    count: cards.filter(([, name]) => name === label).length,
  }));
}

const muteSwitch = ({ settings: { muteBotOffers }, words, muteOffers }: Context) =>
  button(
    { action: "mute-offers", look: "small", pressed: muteBotOffers, press: () => muteOffers(!muteBotOffers) },
    [icon("muted"), words.table.muteOffers],
  );

function controllerChoice(context: Context, seat: Seat) {
  const { words, trays, commands } = context;
  const { bot } = publicPlayer(context, seat);
  return html`<div class="controllers" role="group" aria-label=${words.table.playedBy}>
    ${controllers.map((level) =>
      button(
        {
          action: "controller",
          value: level ?? "human",
          pressed: bot === level,
          press: () =>
            level && !bot
              ? trays.open(trays.trayFor(seat), { kind: "player", seat, handTo: level })
              : commands.setPlayer(seat, level),
        },
        [
          icon(level ? "bot" : "person"),
          html`<small>${level ? words.table.levels[level] : words.table.human}</small>`,
        ],
      ),
    )}
  </div>`;
}

/** A bot plays at once, and its moves cannot be undone. */
export function handOverPanel(context: Context, seat: Seat, level: Level): Panel {
  const { words, trays, commands } = context;
  const press = () => {
    trays.close(trays.trayFor(seat));
    commands.setPlayer(seat, level);
  };
  return {
    name: "hand-over",
    title: words.table.levels[level],
    body: [
      html`<p>${words.table.botWillPlay(publicPlayer(context, seat).name)}</p>`,
      html`<button type="button" class="primary" data-action="hand-over" data-confirm="hand-over" @click=${press}>${words.table.handOver}</button>`,
    ],
  };
}

/** A player's score in its parts, and who plays the seat. */
export function playerPanel(context: Context, seat: Seat): Panel {
  const { view, words, trays, settings } = context;
  const { name, points, target, bot } = publicPlayer(context, seat);
  const canTakeDevice = trays.mode === "pass" && trays.plays(seat) && seat !== trays.holder;
  const mayHandOver =
    trays.may("set-player") && trays.grant.seats.includes(seat) && view.phase !== "over" && !settings.guide;
  const takeDevice = () => {
    trays.passTo(seat);
    trays.close(seat);
  };
  return {
    name: "player",
    title: words.table.pointsOf(name, points, target),
    body: [
      html`<div class="ledger">
        ${factList(words.table.points, scoreParts(context, seat))}${factList(words.table.holdings, [...cardsHeld(context, seat), ...holdings(context, seat)])}
        ${factList(words.table.income, income(context, seat))}
        <div>${showsCounted(trays, settings) ? factList(words.table.counted, counted(context, seat)) : nothing}${factList(words.table.cardsPlayed, played(context, seat))}</div>
      </div>`,
      captainCard(context, seat),
      mayHandOver ? controllerChoice(context, seat) : nothing,
      bot && !trays.isPartial ? muteSwitch(context) : nothing,
      canTakeDevice
        ? button({ action: "take-device", press: takeDevice }, words.table.takeDevice(name))
        : nothing,
    ],
  };
}
