import type { fog as english } from "../../en/mechanics/fog.ts";
import { object, subject } from "../particles.ts";

export const fog: typeof english = {
  name: "미개척지",
  summary: "숨겨진 타일을 발견한 사람이 보상을 받습니다.",
  topic: [
    "미개척지",
    "도로나 배가 미개척지의 교차점에 닿으면 그 타일이 드러납니다. 땅이면 숫자가 놓이고, 그 자원 1장을 받습니다. 금광이면 원하는 자원을 고릅니다.",
  ],
  left: (n) => `미개척지 ${n}곳`,
  revealed: (who, hex) => `${subject(who)} ${object(hex)} 발견했습니다.`,
  reasons: {
    explore: "미개척지에서 보상을 얻을 수 있습니다.",
  },
};
