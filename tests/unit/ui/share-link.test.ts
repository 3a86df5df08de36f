import { expect, test } from "vitest";
import { wordsIn } from "../../../www/text/words.ts";
import { shareLink } from "../../../www/ui/share-link.ts";

const words = wordsIn.en;
const hosts = {
  device: "localhost:4173 LOCALHOST. game.localhost 127.0.0.1 127.1 0.0.0.0 [::1]:80",
  network:
    "192.168.1.7:4173 10.0.0.2 172.16.0.1 172.31.9.9 169.254.1.1 100.64.0.1 [fd00::1] [fe80::1] laptop pi.local",
  anyone: "example.org localhost.example.org 10.0.0.2.example.org 172.32.0.1 100.128.0.1 [2001:db8::1]",
};

for (const reach of ["device", "network", "anyone"] as const) {
  test.each(hosts[reach].split(" "))(`a link to %s reaches ${reach}`, (host) => {
    expect(shareLink("#new", words, `http://${host}/play?p=1#old`)).toEqual({
      link: `http://${host}/play?p=1#new`,
      reach,
      note: reach === "anyone" ? undefined : words.editor.linkReach[reach],
    });
  });
}

test.each(["file:///home/ann/hexshore.html", "content://media/1", "about:srcdoc"])(
  "a link from %s does not name it",
  (page) => expect(shareLink("#new", words, page)).toEqual({ link: "#new", reach: "file" }),
);
