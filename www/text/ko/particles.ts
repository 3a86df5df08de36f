type Pair = "이/가" | "은/는" | "을/를" | "과/와" | "으로/로";

/** How a word ends when read aloud in Korean. */
function ending(word: string): "vowel" | "rieul" | "consonant" | "unknown" {
  const spoken = word.normalize("NFC").replace(/[^\p{L}\p{N}]+$/u, "");
  if (/[가-힣]$/.test(spoken)) {
    const final = (spoken.charCodeAt(spoken.length - 1) - "가".charCodeAt(0)) % 28;
    return final === 0 ? "vowel" : final === 8 ? "rieul" : "consonant";
  }
  if (/([178]|le?)$/i.test(spoken)) return "rieul";
  if (/([036mn]|ng|ck)$/i.test(spoken)) return "consonant";
  return /[2459a-z]$/i.test(spoken) ? "vowel" : "unknown";
}

/** A word with the particle that its last sound takes, or with both where that sound is unknown. */
export function particle(word: string | number, pair: Pair): string {
  const [afterConsonant, afterVowel] = pair.split("/");
  const end = ending(String(word));
  if (end === "unknown") return word + (pair === "으로/로" ? "(으)로" : `${afterConsonant}(${afterVowel})`);
  return `${word}${end === "vowel" || (end === "rieul" && pair === "으로/로") ? afterVowel : afterConsonant}`;
}

export const subject = (word: string): string => particle(word, "이/가");
export const object = (word: string): string => particle(word, "을/를");
export const together = (word: string): string => particle(word, "과/와");
export const towards = (word: string): string => particle(word, "으로/로");
