import { expect, test } from "vitest";
import { readText } from "../../../www/storage/files.ts";

const read = (bytes: Buffer) => readText(new Blob([new Uint8Array(bytes)]));
const inUtf16 = (text: string) => [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()];

test("UTF-8 and the UTF-16 that Notepad saves are read, without their mark", async () => {
  const text = 'name = "카탄 卡坦 🎲"';
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), ...inUtf16(`\ufeff${text}`)]) {
    expect(await read(bytes)).toBe(text);
  }
});

test("any other encoding is named as the cause", async () => {
  const cp949 = Buffer.from('name = "\xbe\xc8\xb0\xb3"', "latin1");
  const cutShort = Buffer.from("\ufeffname", "utf16le").subarray(0, 7);
  for (const bytes of [cp949, cutShort, ...inUtf16('name = "a"'), ...inUtf16('name = "카탄"')]) {
    await expect(read(bytes)).rejects.toMatchObject({ code: "bad-encoding" });
  }
});
