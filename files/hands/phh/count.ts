import { codeOf } from '../../../engine/cards/card';
import { seededRandom } from '../../../engine/cards/seeded-random';
import { must } from '../../../engine/invariant';
import { FORMER_MEMBER } from '../../../engine/members/names';
import { countHand, type CountedPlayer } from '../../../engine/stats/count-hand';
import { PhhFault, playerLabel, quoted } from './fault';
import type { PhhFields } from './file';
import { playPhh } from './replay';

/** Stands in for a stack that nobody recorded, which no bet then reaches. */
const UNKNOWN_STACK = 1e14;

/** What one recorded hand adds to each player's figures, by the names in its `players`. */
export function countPhh(
  fields: PhhFields,
): { players: (CountedPlayer & { name: string })[] } | { error: string } {
  const stacks: unknown = fields.starting_stacks;
  const known = Array.isArray(stacks)
    ? {
        starting_stacks: stacks.map((stack: unknown) =>
          stack === Infinity ? UNKNOWN_STACK : stack,
        ),
      }
    : {};
  try {
    const { hand, cardsKnown } = playPhh({ ...fields, ...known });
    const names = readNames(fields.players, hand.players.length);
    // Seeded by the hand's cards, so that the order of the files changes nothing.
    const seed = hand.deck.reduce((hash, card) => (Math.imul(hash, 53) + codeOf(card)) >>> 0, 0);
    const random = cardsKnown && hand.runningOut ? seededRandom(seed) : null;
    const { players } = countHand(hand.setup, hand.events, random);
    return { players: players.map((player, place) => ({ ...player, name: must(names[place]) })) };
  } catch (error) {
    if (error instanceof PhhFault) return { error: error.message };
    throw error;
  }
}

function readNames(field: unknown, count: number): string[] {
  if (field === undefined)
    throw new PhhFault('players is missing, so nothing says whose hands these are');
  if (!Array.isArray(field)) throw new PhhFault('players must be a list of names');
  if (field.length !== count)
    throw new PhhFault(`players lists ${field.length} names for ${count} players`);
  const names = field.map((name: unknown, place) => {
    if (typeof name === 'string' && name.trim() !== '') return name.normalize('NFC');
    throw new PhhFault(`the name of ${playerLabel(place)} in players is empty, or is not text`);
  });
  // Every closed account has this name, so a room's own files may hold it twice.
  const twice = names.find((name, place) => name !== FORMER_MEMBER && names.indexOf(name) < place);
  if (twice) throw new PhhFault(`players lists ${quoted(twice)} twice`);
  return names;
}
