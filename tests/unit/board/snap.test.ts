import { expect, test } from "vitest";
import { between, pointOf } from "../../../www/board/geometry.ts";
import { snap, type Target } from "../../../www/board/targets.ts";

const PHONE = 0.2;
const TABLET = 0.7;

const spot = (at: string) => ({ at, point: pointOf(at) });
const city: Target = { ...spot("b2:N"), actions: [{ type: "build-city", at: "b2:N" }] };
const blocked = spot("b2/NE");

const aim = (share: number, scale: number) =>
  snap([city], [city, blocked], between(city.point, blocked.point, share), scale, "touch");

test.each([PHONE, TABLET])("at scale %d the nearest place wins, whether or not it is on offer", (scale) => {
  for (const share of [0, 0.3, 0.5]) expect(aim(share, scale)).toEqual({ target: city, ambiguous: false });
  for (const share of [0.7, 1, 1.2]) {
    expect(aim(share, scale).miss).toBe(blocked);
    expect(aim(share, scale).target).toBeUndefined();
  }
});

test("a miss is ambiguous only where a finger could have meant the place on offer", () => {
  expect([aim(1, PHONE).ambiguous, aim(1, TABLET).ambiguous]).toEqual([true, false]);
});
