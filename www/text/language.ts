export const languages = ["en", "ko", "zh-Hant"] as const;

export type Language = (typeof languages)[number];

/** One area's messages in every language. A missing translation fails the type check. */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;
