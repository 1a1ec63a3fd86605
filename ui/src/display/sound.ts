// Short sounds, synthesised so that there are no audio files to ship.
import type { Cue } from '$ui/lib/contexts/soundCues';

/** When it starts and how long it rings, in seconds; its pitch; its loudness. */
type Note = [at: number, length: number, hertz: number, gain: number];

const NOTES: Record<Cue, Note[]> = {
  tick: [
    [0, 0.07, 820, 0.3],
    [0, 0.03, 2100, 0.1],
  ],
  full: [
    [0, 0.95, 196, 0.3],
    [0, 0.8, 394, 0.18],
    [0, 0.6, 470, 0.12],
    [0, 0.4, 1050, 0.06],
  ],
  roll: [0, 0.07, 0.15, 0.2, 0.29, 0.35, 0.43].map((at, bounce) => [
    at,
    0.035,
    1100 + ((bounce * 470) % 900),
    0.25 - at * 0.4,
  ]),
  coin: [
    [0, 0.5, 2640, 0.12],
    [0, 0.4, 3960, 0.05],
    [0.55, 0.06, 1500, 0.2],
  ],
};
/** Cues within this many milliseconds sound once, so that several dice make one roll. */
const MIN_GAP = 80;

export class SoundPlayer {
  #audio: AudioContext | undefined;
  #lastPlayed: Partial<Record<Cue, number>> = {};

  play(cue: Cue): void {
    const now = performance.now();
    // A system with no sound has no AudioContext.
    if (now - (this.#lastPlayed[cue] ?? -MIN_GAP) < MIN_GAP || !('AudioContext' in window)) return;
    this.#lastPlayed[cue] = now;
    const audio = (this.#audio ??= new AudioContext());
    void audio.resume();
    for (const [at, length, frequency, gain] of NOTES[cue]) {
      const start = audio.currentTime + at;
      const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  close(): void {
    void this.#audio?.close();
  }
}
