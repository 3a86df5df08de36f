/** The link to a room: `#join=1.DATA`, where DATA is the room, its secret, the host's key, the relay and a checksum. */
import { strFromU8, strToU8 } from "fflate";
import nacl from "tweetnacl";
import * as v from "valibot";
import { failure } from "../engine/errors.ts";
import { toBytes, toText } from "../storage/base64.ts";
import { parsed } from "../storage/schemas.ts";
import { Key, TOKEN_BYTES, Token } from "./keys.ts";

const PREFIX = "#join=";
const FORMAT = 1;
const CHECKSUM_BYTES = 4;
const [SECRET_AT, KEY_AT, RELAY_AT] = [
  TOKEN_BYTES,
  2 * TOKEN_BYTES,
  2 * TOKEN_BYTES + nacl.box.publicKeyLength,
];

/** The address of an MQTT broker's WebSocket. */
export const RelayAddress = v.pipe(v.string(), v.maxLength(300), v.regex(/^wss?:\/\/[^\s#]+$/i), v.url());

/** Stands for the relay of whichever server the page came from. */
export const BUILT_IN = "";

export const Invitation = v.object({
  relay: v.union([v.literal(BUILT_IN), RelayAddress]),
  room: Token,
  /** Shows that a guest has the link, for the relay knows the room too. */
  secret: Token,
  hostKey: Key,
});

export type Invitation = v.InferOutput<typeof Invitation>;

export const invitationErrors = ["invitation-damaged", "invitation-too-new"] as const;

export const isInvitationLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

const checksum = (bytes: Uint8Array) => nacl.hash(bytes).subarray(0, CHECKSUM_BYTES);

export function invitationFragment({ relay, room, secret, hostKey }: Invitation): string {
  const body = Uint8Array.from([
    ...[room, secret, hostKey].flatMap((part) => [...toBytes(part)]),
    ...strToU8(relay),
  ]);
  return `${PREFIX}${FORMAT}.${toText(Uint8Array.from([...body, ...checksum(body)]))}`;
}

/** Throws one of `invitationErrors`. */
export function invitationFromFragment(fragment: string): Invitation {
  // Whatever follows the data is a chat program's.
  const [, format, data = ""] = /^([1-9]\d*)\.([\w-]{0,1000})/.exec(fragment.slice(PREFIX.length)) ?? [];
  if (Number(format) > FORMAT) throw failure("invitation-too-new", "The invitation needs a newer Hexshore.");
  // No base64 has one letter over.
  const bytes = toBytes(data.length % 4 === 1 ? "" : data);
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  const invitation =
    nacl.verify(checksum(body), bytes.subarray(-CHECKSUM_BYTES)) &&
    parsed(Invitation, {
      room: toText(body.subarray(0, SECRET_AT)),
      secret: toText(body.subarray(SECRET_AT, KEY_AT)),
      hostKey: toText(body.subarray(KEY_AT, RELAY_AT)),
      relay: strFromU8(body.subarray(RELAY_AT)),
    });
  if (!invitation) throw failure("invitation-damaged", "The invitation is damaged or cut short.");
  return invitation;
}
