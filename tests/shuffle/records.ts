/** Records to check and to spoil, from events that the engine really played. */
import { playEvent } from '../engine/simulation/driver/play-event';
import { seedFor } from '../engine/simulation/driver/scenario';
import { contributionsHash, handsHash, sha256 } from './from-the-doc';

/** The head and its hashes are made by the second implementation. */
export function playedRecord(seed: number, changes = {}) {
  const shuffle = seedFor(seed);
  const hands = playEvent(seed, { shuffle, ...changes })
    .lines.flatMap((line) => (line.kind === 'recorded' ? line.hand : []))
    .sort((a, b) => a.hand - b.hand);
  for (const seat of hands.flatMap((hand) => hand.seats))
    seat.player = seat.player.replace(' ', '-');
  const contributions = shuffle.contributions.map((each) => ({ type: 'contribution', ...each }));
  const head = {
    type: 'shuffle',
    format: 1,
    event: shuffle.eventId,
    name: 'Fridäy',
    commitment: sha256(shuffle.secret),
    secret: shuffle.secret,
  };
  return rehashed({ head, contributions, hands });
}

export type Parts = ReturnType<typeof playedRecord>;

/** What a careful forger would do after a change. */
export function rehashed<T extends { head; contributions; hands }>(parts: T): T {
  const { head, contributions, hands } = parts;
  Object.assign(head, {
    contributions: contributions.length,
    contributions_hash: contributionsHash({ contributions }),
    hands: hands.length,
    hands_hash: handsHash(hands),
  });
  return parts;
}

export function textOf({ head, contributions, hands }: Parts): string {
  return [head, ...contributions, ...hands].map((line) => `${JSON.stringify(line)}\n`).join('');
}

export function partsOf(text: string): Parts {
  const [head, ...lines] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const only = (type: string) => lines.filter((line) => line.type === type);
  return { head, contributions: only('contribution'), hands: only('hand') };
}

/** The same cards, but for the first one's suit. */
export const withOtherCard = (cards: string) =>
  cards[0] + (cards[1] === 's' ? 'h' : 's') + cards.slice(2);

/** The changes that the page and the command must both catch, and what they must say. */
export const TAMPERINGS: [what: string, change: (parts: Parts) => unknown, says: RegExp][] = [
  [
    'an altered card',
    ({ hands: [{ seats }] }) => (seats[0].dealt = withOtherCard(seats[0].dealt)),
    /Hand 1: seat \d+ was dealt \w{4}, but the deck gives/,
  ],
  [
    'an altered contribution',
    ({ contributions }) => (contributions[0].value = 'f'.repeat(64)),
    /The contributions do not match the hash/,
  ],
  ['a missing first hand', ({ hands }) => hands.shift(), /Hand 1 is missing/],
  ['a missing last hand', ({ hands }) => hands.pop(), /Hand \d+ is missing/],
];
