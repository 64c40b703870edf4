import type { TableEvent } from '../../../engine/tournament/views/table-view';

export type Sound =
  | 'turn'
  | 'hurry'
  | 'moved'
  | 'level'
  | 'cards'
  | 'chips'
  | 'check'
  | 'pot'
  | 'knockout'
  | 'bubble'
  | 'in-the-money'
  | 'final-table'
  | 'champion';

/** Times are in seconds. A `rustle` is filtered noise, and anything else a tone. */
type Note = [at: number, hertz: number, length: number, volume: number, rustle?: true];

/** Pitches one after another, `gap` apart, and then a chord that rings on. */
function flourish(gap: number, run: number[], chord: number[]): Note[] {
  return [
    ...run.map((hertz, index): Note => [index * gap, hertz, gap * 2, 0.2]),
    ...chord.map((hertz): Note => [run.length * gap, hertz, 1.5, 0.13]),
  ];
}

const SCORES: Record<Sound, Note[]> = {
  turn: [
    [0, 659, 0.25, 0.25],
    [0.13, 988, 0.45, 0.25],
  ],
  hurry: [
    [0, 1175, 0.12, 0.25],
    [0.18, 1175, 0.12, 0.25],
    [0.36, 1175, 0.12, 0.25],
  ],
  moved: [
    [0, 523, 0.3, 0.2],
    [0.14, 659, 0.3, 0.2],
    [0.28, 784, 0.5, 0.2],
  ],
  level: [
    [0, 784, 0.7, 0.2],
    [0.35, 523, 1.1, 0.2],
  ],
  cards: [
    [0, 2600, 0.07, 0.25, true],
    [0.09, 2200, 0.07, 0.2, true],
  ],
  chips: [
    [0, 3400, 0.03, 0.07],
    [0.045, 4100, 0.03, 0.06],
    [0.08, 3700, 0.04, 0.04],
  ],
  check: [
    [0, 190, 0.07, 0.35],
    [0.12, 170, 0.07, 0.3],
  ],
  pot: [
    [0, 1500, 0.35, 0.15, true],
    [0.1, 3600, 0.03, 0.05],
    [0.17, 4200, 0.03, 0.05],
    [0.22, 3300, 0.04, 0.05],
  ],
  // A punch, and a boxing bell.
  knockout: [
    [0, 110, 0.3, 0.45],
    [0, 700, 0.14, 0.4, true],
    [0.25, 1319, 0.5, 0.14],
    [0.45, 1319, 0.9, 0.14],
  ],
  // A heartbeat under a chord that does not resolve.
  bubble: [
    ...[0, 0.2, 0.75, 0.95].map((at): Note => [at, 140, 0.18, 0.4]),
    [0.75, 440, 1.3, 0.1],
    [0.75, 622, 1.3, 0.1],
  ],
  'in-the-money': flourish(0.07, [1047, 1319, 1568], [2093]),
  'final-table': flourish(0.15, [392, 392, 392], [523, 659, 784]),
  champion: flourish(0.16, [392, 523, 659, 784, 659, 784], [523, 659, 784, 1047]),
};

export function soundOf(event: TableEvent): Sound | null {
  if (event.type === 'dealt' || event.type === 'board') return 'cards';
  if (event.type === 'awarded') return 'pot';
  if (event.type !== 'acted' || event.move === 'fold') return null;
  return event.move === 'check' ? 'check' : 'chips';
}

/** The player's volume, of 100, at which the scores sound as written. */
export const USUAL_VOLUME = 70;

/** The sounds are synthesized, so there is nothing to download. */
export function playSound(audio: AudioContext, sound: Sound, loudness = USUAL_VOLUME): void {
  if (loudness === 0) return;
  // Squared, because the ear hears a straight scale as all at its low end.
  const gain = (loudness / USUAL_VOLUME) ** 2;
  for (const [at, hertz, length, volume, rustle] of SCORES[sound]) {
    const start = audio.currentTime + at;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume * gain, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001 * gain, start + length);
    envelope.connect(audio.destination);

    const source = rustle ? noise(audio, length) : new OscillatorNode(audio, { frequency: hertz });
    const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: hertz });
    source.connect(filter).connect(envelope);
    source.start(start);
    source.stop(start + length);
  }
}

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}
