import { type Sound, synthesize } from "../art/sounds.ts";
import { SAMPLE_RATE } from "../art/synthesis.ts";

let muted = false;
let context: AudioContext | undefined;

export function setMuted(value: boolean): void {
  muted = value;
}

const buffers = new Map<Sound, AudioBuffer>();

/** A sound is made when it is first heard, so that start-up pays for none. */
function bufferOf(name: Sound): AudioBuffer {
  const known = buffers.get(name);
  if (known) return known;
  const samples = synthesize(name);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(name, buffer);
  return buffer;
}

/** Call from a tap or a key: WebKit starts audio, and resumes it after a call or a locked screen, only then. */
export function wakeSound(): void {
  if (muted || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

/** Plays each of the sounds once, however often it is named. Those beside the dice wait `afterDice` seconds. */
export function playSounds(names: readonly Sound[], afterDice = 0): void {
  // A context that is not running would hold the sounds back, and later play them all at once.
  if (muted || context?.state !== "running") return;
  for (const name of new Set(names)) {
    // No two knocks on a table are quite alike.
    const playbackRate = name === "bell" || name === "fanfare" ? 1 : 0.97 + Math.random() * 0.06;
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(name), playbackRate });
    source.connect(context.destination);
    source.start(context.currentTime + (name === "dice" ? 0 : afterDice));
  }
}
