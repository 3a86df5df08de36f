export const languages = ["en", "ko", "zh-Hant"] as const;

export type Language = (typeof languages)[number];

/** One thing for each language. */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

/** Each language's name in its own script, so that anyone can find theirs. */
export const languageNames: Catalogue<string> = { en: "English", ko: "한국어", "zh-Hant": "繁體中文" };

/** The language that serves a BCP 47 tag. Every Chinese tag gets the one Chinese that there is. */
export function matchLanguage(tag: string): Language | undefined {
  const primary = (name: string) => name.trim().toLowerCase().split(/[-_]/)[0];
  return languages.find((language) => primary(language) === primary(tag));
}

/** The first of a browser's preferred tags that is served, or English. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(matchLanguage).find((language) => language !== undefined) ?? "en";
}
