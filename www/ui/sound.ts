/** A struck note: its pitch in hertz, and its start and length in seconds. */
type Tone = [pitch: number, start: number, length: number];

const sounds = {
  knock: [
    [190, 0, 0.09],
    [420, 0, 0.04],
  ],
  chime: [
    [659, 0.1, 0.3],
    [784, 0.2, 0.3],
    [1047, 0.3, 0.5],
  ],
  menace: [
    [147, 0, 0.3],
    [110, 0.16, 0.5],
  ],
  shuffle: [
    [587, 0, 0.1],
    [784, 0.08, 0.18],
  ],
  rattle: [
    [520, 0, 0.03],
    [380, 0.07, 0.03],
    [610, 0.16, 0.03],
    [340, 0.27, 0.04],
    [450, 0.34, 0.03],
  ],
  harvest: [
    [880, 0.55, 0.2],
    [1175, 0.63, 0.3],
  ],
  fanfare: [
    [523, 0.2, 0.3],
    [659, 0.36, 0.3],
    [784, 0.52, 0.3],
    [1047, 0.7, 1.2],
    [523, 0.7, 1.2],
  ],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof sounds;

let muted = false;
let context: AudioContext | undefined;

export function setMuted(value: boolean): void {
  muted = value;
}

function strike(audio: AudioContext, [pitch, start, length]: Tone): void {
  const at = audio.currentTime + start;
  const voice = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(0.09, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  voice.connect(volume).connect(audio.destination);
  voice.start(at);
  voice.stop(at + length);
}

/** Call from a tap or a key: WebKit starts audio, and resumes it after a call or a locked screen, only then. */
export function wakeSound(): void {
  if (muted || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

/** Plays each of the sounds once, however often it is named. */
export function playSounds(names: readonly Sound[]): void {
  // A context that is not running would hold the sounds back, and later play them all at once.
  if (muted || context?.state !== "running") return;
  for (const note of [...new Set(names)].flatMap((name): Tone[] => sounds[name])) strike(context, note);
}
