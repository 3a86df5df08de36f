/** Keys and names, as the URL-safe base64 in which they are stored and linked. */
import nacl from "tweetnacl";
import * as v from "valibot";
import { toBytes, toText } from "../storage/base64.ts";

export const TOKEN_BYTES = 16;

/** A name that nobody can guess. */
export const Token = v.pipe(v.string(), v.regex(/^[\w-]{22}$/));
export const Key = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));

export const newToken = (): string => toText(nacl.randomBytes(TOKEN_BYTES));
export const newSecretKey = (): string => toText(nacl.randomBytes(nacl.box.secretKeyLength));
export const publicKeyOf = (secretKey: string): string =>
  toText(nacl.box.keyPair.fromSecretKey(toBytes(secretKey)).publicKey);

export const hostTopic = (room: string): string => `hexshore/${room}/host`;
export const guestTopic = (room: string, key: string): string =>
  `hexshore/${room}/${toText(toBytes(key).subarray(0, TOKEN_BYTES))}`;
