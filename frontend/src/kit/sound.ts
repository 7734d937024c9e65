// Short, dry and quiet sounds, synthesized with Web Audio.
import type { Timing } from "./contract";
import { Stored } from "./stored.svelte";

export const muted = new Stored("muted", false);

/** A tone, or with the shape `noise` a band of noise, that slides `from` one pitch `to` another and dies away. */
interface Voice {
  shape: OscillatorType | "noise";
  from: number;
  to?: number;
  seconds: number;
  gain: number;
  delay?: number;
}

const tune = (pitches: number[], gap: number, seconds: number, shape: OscillatorType): Voice[] =>
  pitches.map((from, index) => ({ shape, from, seconds, gain: 0.12, delay: index * gap }));

const voices = {
  flip: [{ shape: "noise", from: 1800, to: 4200, seconds: 0.07, gain: 0.35 }],
  hop: [
    { shape: "sine", from: 620, to: 540, seconds: 0.08, gain: 0.25 },
    { shape: "noise", from: 1500, seconds: 0.02, gain: 0.2 },
  ],
  chime: tune([1319, 1976], 0.09, 0.55, "sine"),
  roll: Array.from({ length: 14 }, (_, beat): Voice => {
    return { shape: "noise", from: 170, seconds: 0.08, gain: 0.5 + beat * 0.06, delay: beat * 0.045 };
  }),
  thud: [
    { shape: "sine", from: 130, to: 42, seconds: 0.3, gain: 0.5 },
    { shape: "noise", from: 260, seconds: 0.1, gain: 0.6 },
  ],
  crack: [
    { shape: "noise", from: 700, to: 2600, seconds: 0.1, gain: 0.12 },
    { shape: "noise", from: 4200, to: 2400, seconds: 0.07, gain: 0.6, delay: 0.09 },
  ],
  click: [
    { shape: "triangle", from: 300, to: 170, seconds: 0.06, gain: 0.25 },
    { shape: "noise", from: 1100, seconds: 0.025, gain: 0.25 },
  ],
  whoosh: [{ shape: "noise", from: 400, to: 1900, seconds: 0.32, gain: 0.35 }],
  gong: [
    { shape: "sine", from: 196, seconds: 1.4, gain: 0.14 },
    { shape: "sine", from: 467, seconds: 1, gain: 0.06 },
    { shape: "sine", from: 731, seconds: 0.6, gain: 0.03 },
  ],
  win: tune([523, 659, 784, 1047], 0.11, 0.6, "triangle"),
  lose: tune([392, 311, 262], 0.2, 0.6, "triangle"),
} satisfies Record<string, Voice[]>;

type Sound = keyof typeof voices;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

// Browsers let a page start sound only inside a press.
function unlock() {
  if (muted.current) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}
addEventListener("click", unlock);
addEventListener("keyup", unlock);
addEventListener("pointerup", unlock);

/** Plays a sound, `rise` semitones above its usual pitch. */
export function sound(name: Sound, rise = 0): void {
  if (muted.current || context?.state !== "running") return;
  for (const voice of voices[name]) play(context, voice, 2 ** (rise / 12));
}

/** A sound that goes with an animation, and so is left out when that is skipped. */
export function soundUnlessSkipped(timing: Pick<Timing, "skipped">, name: Sound, rise = 0): void {
  if (!timing.skipped) sound(name, rise);
}

function play(audio: AudioContext, voice: Voice, transpose: number) {
  const start = audio.currentTime + (voice.delay ?? 0);
  const end = start + voice.seconds;
  const { source, output } = voice.shape === "noise" ? hiss(audio) : tone(audio, voice.shape);
  output.frequency.setValueAtTime(voice.from * transpose, start);
  output.frequency.exponentialRampToValueAtTime((voice.to ?? voice.from) * transpose, end);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.gain, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function tone(audio: AudioContext, type: OscillatorType) {
  const source = new OscillatorNode(audio, { type });
  return { source, output: source };
}

function hiss(audio: AudioContext) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const output = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(output);
  return { source, output };
}
