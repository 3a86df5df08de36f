import { particle } from "../../../text/terms.ts";

export const subject = (word: string): string => particle(word, "이/가");
export const object = (word: string): string => particle(word, "을/를");
export const together = (word: string): string => particle(word, "과/와");
export const towards = (word: string): string => particle(word, "으로/로");
