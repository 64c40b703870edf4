import { z } from 'zod';
import { GAME_RULES, ofGame } from '../../../engine/cards/games';
import { GAMES, type Game } from '../../../engine/event/kinds';
import { MAX_SEATS, MIN_SEATS, type HandSetup, type Stakes } from '../../../engine/hand/hand';
import { must } from '../../../engine/invariant';
import type { Chips } from '../../../engine/units';
import { PhhFault, playerLabel, quoted } from './fault';
import type { PhhFields } from './file';
import { VARIANTS } from './variants';

const chips = (least: Chips): z.ZodNumber => {
  const error = `must be a whole number of chips, ${least} or more`;
  return z.number({ error }).int({ error }).min(least, { error });
};
const list = <T extends z.ZodType>(item: T): z.ZodArray<T> =>
  z.array(item, { error: 'must be a list' });

const HAND = z.object({
  antes: list(chips(0)),
  blinds_or_straddles: list(chips(0)),
  min_bet: chips(1),
  starting_stacks: list(chips(1)),
  actions: list(z.string({ error: 'must be text' })),
  ante_trimming_status: z.boolean({ error: 'must be true or false' }).default(false),
  _small_blind: z.unknown().optional(),
});

type Fields = z.infer<typeof HAND>;

/** Seats `p1` in seat 1, and so on. Refuses what a Shuffleup table cannot deal. */
export function readSetup(raw: PhhFields): { setup: HandSetup; actions: string[] } {
  const game = readGame(raw);
  const fields = readFields(raw);
  const count = fields.starting_stacks.length;
  const { small, big, bigBlind } = readBlinds(fields, game);
  const setup: HandSetup = {
    players: fields.starting_stacks.map((stack, index) => ({ seat: index + 1, stack })),
    positions: {
      button: count,
      // A dead small blind lies on the empty seat after the last player's.
      smallBlind: count === 2 ? 2 : bigBlind === 0 ? count + 1 : 1,
      bigBlind: count === 2 ? 1 : bigBlind + 1,
    },
    stakes: { small, big, ...readAntes(fields, bigBlind) },
    ...ofGame(game),
  };
  return { setup, actions: fields.actions };
}

function readGame({ variant }: PhhFields): Game {
  if (typeof variant !== 'string') throw new PhhFault('variant is missing, or is not text');
  const game = GAMES.find((each) => VARIANTS[each] === variant);
  if (game) return game;
  throw new PhhFault(
    `the variant is ${quoted(variant)}, not no-limit hold'em ("NT") or pot-limit Omaha ("PO", "PO/8")`,
  );
}

function readFields(raw: PhhFields): Fields {
  // PHH writes a stack that nobody recorded as `inf`.
  const unknown = Array.isArray(raw.starting_stacks) ? raw.starting_stacks.indexOf(Infinity) : -1;
  if (unknown >= 0) {
    throw new PhhFault(
      `the stack of ${playerLabel(unknown)} is unknown (inf), and a replay needs every starting stack`,
    );
  }
  const parsed = HAND.safeParse(raw);
  if (!parsed.success) {
    const { path, message } = must(parsed.error.issues[0]);
    const [field, item] = [String(path[0]), path[1]];
    if (!(field in raw)) throw new PhhFault(`${field} is missing`);
    throw new PhhFault(
      `${typeof item === 'number' ? `item ${item + 1} of ` : ''}${field} ${message}`,
    );
  }

  const stacks = parsed.data.starting_stacks;
  if (stacks.length < MIN_SEATS || stacks.length > MAX_SEATS) {
    throw new PhhFault(`a hand has 2 to 10 players, and starting_stacks lists ${stacks.length}`);
  }
  if (!Number.isSafeInteger(stacks.reduce((sum, stack) => sum + stack))) {
    throw new PhhFault('starting_stacks add up to more chips than can be counted exactly');
  }
  for (const field of ['antes', 'blinds_or_straddles'] as const) {
    const { length } = parsed.data[field];
    if (length !== stacks.length) {
      throw new PhhFault(`${field} lists ${length} amounts for ${stacks.length} players`);
    }
  }
  return parsed.data;
}

/** `bigBlind` is its place in the lists of blinds and antes, which heads-up are written reversed. */
function readBlinds(fields: Fields, game: Game): { small: Chips; big: Chips; bigBlind: number } {
  const [first = 0, second = 0, ...rest] = fields.blinds_or_straddles;
  const straddler = rest.findIndex((blind) => blind > 0);
  if (straddler >= 0) {
    throw new PhhFault(`${playerLabel(straddler + 2)} posts a straddle, which is not played here`);
  }
  const deadSmallBlind = second === 0 && rest.length > 0;
  const [small, big] = deadSmallBlind ? [deadBlind(fields, game), first] : [first, second];
  if (big === 0) throw new PhhFault('blinds_or_straddles has no big blind');
  if (small > big) throw new PhhFault(`the small blind, ${small}, is over the big blind, ${big}`);
  if (fields.min_bet !== big) {
    throw new PhhFault(`min_bet is ${fields.min_bet}, and must equal the big blind, ${big}`);
  }
  return { small, big, bigBlind: deadSmallBlind ? 0 : 1 };
}

/** Its size matters only to the pot limit, and PHH has no field for it. */
function deadBlind({ _small_blind: recorded, min_bet: big }: Fields, game: Game): Chips {
  if (!GAME_RULES[game].potLimit || recorded === undefined) return Math.floor(big / 2);
  const parsed = chips(0).safeParse(recorded);
  if (!parsed.success) throw new PhhFault('_small_blind must be a whole number of chips');
  return parsed.data;
}

function readAntes(fields: Fields, bigBlind: number): Pick<Stakes, 'ante' | 'anteKind'> {
  const { antes, ante_trimming_status: trimmed } = fields;
  const ante = must(antes[bigBlind]);
  if (antes.every((each) => each === ante)) {
    // The flag matters only to a player who cannot pay the whole ante.
    const short = trimmed ? -1 : fields.starting_stacks.findIndex((stack) => stack < ante);
    if (short < 0) return { ante, anteKind: 'each' };
    throw new PhhFault(
      `${playerLabel(short)} is short of the ante, which is played here only with ante_trimming_status = true`,
    );
  }
  if (antes.some((each, index) => each > 0 && index !== bigBlind)) {
    throw new PhhFault('the antes are uneven: each player pays the same, or the big blind alone');
  }
  if (trimmed) throw new PhhFault('a big-blind ante needs ante_trimming_status = false');
  return { ante, anteKind: 'big-blind' };
}
