import type { clock as english } from "../en/clock.ts";

const length = (seconds: number) => (seconds % 60 === 0 ? `${seconds / 60} 分鐘` : `${seconds} 秒`);

export const clock: typeof english = {
  name: "回合計時",
  off: "關閉",
  length,
  summary: (seconds) => `限時 ${length(seconds)}`,
  offNote: "每個人想多久都可以。",
  onNote: "時間用完時，由電腦代為行動，這一局就不計入等級分。",
  left: (name, seconds) => `${name}：還剩 ${seconds} 秒`,
  nearlyOut: (name) => `${name}：時間快到了。`,
  ranOut: (name) => `時間到，由電腦代替${name}行動。`,
  takeBack: "我回來了",
};
