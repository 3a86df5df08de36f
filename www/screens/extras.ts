import type { Language } from "../text/language.ts";

type Wording = { name: string; description: string };

const files = import.meta.glob<string>("../../scenarios/extra/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Our own scenarios. To the engine they are files like any other, with English words. */
export const extras = Object.entries(files).map(([path, toml]) => ({
  key: path.replace(/.*\/|\.toml$/g, ""),
  toml,
}));

const translations: Record<string, Record<Exclude<Language, "en">, Wording>> = {
  "lantern-coast": {
    ko: {
      name: "등불 해안",
      description:
        "등대 바위 세 곳 사이로 안개가 흐르고, 등대지기는 먼저 찾아온 배에 선물을 줍니다. 북쪽과 남쪽의 두 섬에 정착하면 특별 승점을 얻습니다.",
    },
    "zh-Hant": {
      name: "燈火海岸",
      description:
        "濃霧飄盪在三座燈塔礁之間，守塔人會獎賞最先來訪的船。在南北兩座島上定居，還能取得額外得分。",
    },
  },
  "loom-and-mist": {
    ko: {
      name: "베틀과 안개",
      description:
        "잔잔한 만의 세 바위섬에 직공들이 삽니다. 머물러 옷감을 거래하거나, 그들을 지나 북쪽 섬과 그 양옆의 안개로 나아가세요.",
    },
    "zh-Hant": {
      name: "織機與迷霧",
      description: "織工住在避風海灣的三座礁島上。留下來換取布匹，或繼續航向北方的島嶼與兩側的迷霧。",
    },
  },
};

/** A scenario file's name or description, translated if it is still exactly one of ours. */
export function translated(field: keyof Wording, words: string, language: Language): string {
  const extra = extras.find(({ toml }) => toml.includes(`${field} = "${words}"`));
  return (extra && language !== "en" && translations[extra.key]?.[language][field]) || words;
}
