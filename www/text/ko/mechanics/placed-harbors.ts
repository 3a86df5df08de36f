import type { placedHarbors as english } from "../../en/mechanics/placed-harbors.ts";
import { subject } from "../particles.ts";

export const placedHarbors: typeof english = {
  name: "항구 직접 놓기",
  summary: "게임을 시작하기 전에 돌아가며 놓습니다.",
  redealRule: "첫 항구를 놓기 전에는 모두 동의하면 지도를 다시 깔거나 직접 배치할 수 있습니다.",
  placingRule: "마을을 놓기 전에 돌아가며 항구를 놓습니다.",
  left: (n) => `놓을 항구 ${n}개`,
  agreeOnMap: "이 지도로 할지 정하세요",
  redeal: "다시 깔기",
  rearrange: "직접 배치",
  keepMap: "이 지도로 하기",
  redealAsked: (who) => `${subject(who)} 지도를 다시 깔자고 했습니다.`,
  redealt: "지도를 다시 깔았습니다.",
  refusals: {
    "redeal-closed": "항구를 놓은 뒤에는 지도를 바꿀 수 없습니다.",
  },
};
