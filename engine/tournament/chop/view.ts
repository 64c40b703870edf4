/** What everybody may know of a chop. Nothing here reads who has asked or accepted. */
import { must } from '../../invariant';
import {
  ladderAfterChop,
  mostToPlayFor,
  prizesLeft,
  type ChopMethod,
  type ChopTerms,
} from '../../prizes/chop';
import type { Cents, Chips } from '../../units';
import { refOf } from '../entry';
import type { PlayerRef } from '../feed';
import type { Tournament } from '../tournament';
import { finalists, mayChop, methodsOpen, type Chop } from './state';

export interface ChopView extends ChopTerms {
  /** The larger stack first. */
  shares: { player: PlayerRef; stack: Chips; cents: Cents }[];
}

export interface TalksView extends ChopView {
  stage: 'talks';
  round: number;
  offer: number;
  /** In play time. */
  endsAt: number;
  /** What may be proposed. */
  methods: ChopMethod[];
  mostToPlayForCents: Cents;
}

export type ChopStage =
  /** Nobody has asked for talks, somebody has, or everybody has. */
  { stage: 'open' | 'asked' | 'due'; round: number } | TalksView | ({ stage: 'agreed' } & ChopView);

export function viewChopStage(t: Tournament): ChopStage | null {
  const { round, askedAmong, due, talks, agreed } = t.progress.chop;
  if (agreed) return { stage: 'agreed', ...viewChop(t, agreed) };
  if (!mayChop(t)) return null;
  if (!talks) return { stage: due ? 'due' : askedAmong === null ? 'open' : 'asked', round };
  return {
    stage: 'talks',
    round,
    offer: talks.offer,
    endsAt: talks.endsAt,
    methods: methodsOpen(t),
    mostToPlayForCents: mostToPlayFor(must(t.ladder)),
    ...viewChop(t, talks.chop),
  };
}

export function viewChop(t: Tournament, { method, playForCents, shares }: Chop): ChopView {
  return {
    method,
    playForCents,
    shares: shares.map(({ entryId, stack, cents }) => {
      return { player: refOf(must(t.entries.find(({ id }) => id === entryId))), stack, cents };
    }),
  };
}

/** What the final table is playing for, one prize for each player. Null until then. */
export function viewPrizesLeft(t: Tournament): Cents[] | null {
  const players = finalists(t).length;
  if (players === 0 || !t.ladder) return null;
  const { agreed } = t.progress.chop;
  return prizesLeft(agreed ? ladderAfterChop(agreed.playForCents, players) : t.ladder, players);
}
