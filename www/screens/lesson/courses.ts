import type { Expansion } from "../../engine/index.ts";
import type { Course } from "./course.ts";
import { pictures as firstPictures } from "./first/pictures.ts";
import { script as firstScript } from "./first/script.ts";
import { pictures as knightsPictures } from "./knights/pictures.ts";
import { script as knightsScript } from "./knights/script.ts";

/** The game itself, and each expansion for those who know the game. */
export const courses: Record<"first" | Expansion, Course> = {
  first: { ...firstScript, pictures: firstPictures },
  "cities-and-knights": { ...knightsScript, pictures: knightsPictures },
};
