import type { scenarios as english } from "../en/scenarios.ts";

export const scenarios: typeof english = {
  names: {
    base: "카탄",
    "new-shores": "새로운 해안을 찾아서",
    "four-islands": "네 개의 섬",
    "fog-islands": "안개의 섬",
    "through-the-desert": "사막을 지나",
    "forgotten-tribe": "잊혀진 부족",
    "cloth-for-catan": "카탄을 위한 옷감",
    "pirate-islands": "약탈자의 섬",
    wonders: "카탄의 불가사의 건축물",
    "new-world": "신세계",
  },
  blurbs: {
    base: "섬은 하나, 배는 없습니다. 좋은 숫자 옆에 자리를 잡고, 모자란 자원은 거래하며 이웃보다 빨리 성장하세요.",
    "new-shores":
      "배와 금광이 등장합니다. 본섬에서 시작해 바다로 나가세요. 작은 섬마다 첫 마을을 지으면 특별 승점 2점을 얻습니다.",
    "four-islands":
      "본섬이 없습니다. 섬 한두 곳을 고향으로 삼고, 나머지 섬마다 첫 마을을 지어 특별 승점 2점을 얻으세요.",
    "fog-islands":
      "해도의 많은 부분이 비어 있습니다. 안개 쪽으로 나아가 바다와 땅, 금광을 찾으세요. 땅을 발견하면 자원 1장을 받습니다.",
    "through-the-desert":
      "사막이 땅을 둘로 가릅니다. 도로로 건너거나 배로 돌아가세요. 새 지역에 정착할 때마다 특별 승점 2점을 얻습니다.",
    "forgotten-tribe":
      "바깥 섬에는 정착할 수 없지만 해안에 선물이 기다립니다. 먼저 닿은 배가 승점, 발전 카드, 항구를 가져갑니다.",
    "cloth-for-catan":
      "중립 마을까지 배를 이으면 그 숫자가 나올 때마다 옷감을 받습니다. 옷감 2개가 승점 1점이고, 수량은 넉넉하지 않습니다.",
    "pirate-islands":
      "약탈자 선단이 바다를 돌며 해안을 습격합니다. 기사 카드로 배를 무장하고 바다 건너 요새를 되찾아야 이길 수 있습니다.",
    wonders:
      "불가사의 중 하나를 맡아 한 층씩 올리세요. 먼저 완성하거나, 가장 높이 쌓은 채 목표 승점에 이르면 이깁니다.",
    "new-world":
      "게임마다 새로운 군도가 펼쳐집니다. 항구는 직접 놓고, 낯선 섬에 정착할 때마다 특별 승점 1점을 얻습니다.",
  },
  extraNames: { "lantern-coast": "등불 해안", "loom-and-mist": "베틀과 안개" },
  extraBlurbs: {
    "lantern-coast":
      "등대 바위 세 곳 사이로 안개가 흐르고, 등대지기는 먼저 찾아온 배에 선물을 줍니다. 북쪽과 남쪽의 두 섬에 정착하면 특별 승점을 얻습니다.",
    "loom-and-mist":
      "잔잔한 만의 세 바위섬에 직공들이 삽니다. 머물러 옷감을 거래하거나, 그들을 지나 북쪽 섬과 그 양옆의 안개로 나아가세요.",
  },
};
