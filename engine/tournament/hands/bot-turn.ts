/** What a house bot is told, and what the hard ones remember. */

import { decide } from '../../bots/decide';
import type { Prospects } from '../../bots/hard/prospects';
import { emptyRead, noteHand } from '../../bots/hard/reads';
import { playAs } from '../../bots/play-as';
import { splitKnockout } from '../../event/bounty';
import type { Action, Hand, LegalActions } from '../../hand/hand';
import { viewHand } from '../../hand/view';
import type { Cents, Seat } from '../../units';
import { playersLeft, poolCents } from '../results/field';
import { entryAt, type Table } from '../tables/table';
import { chipsInPlay, type Tournament } from '../tournament';

export function botAction(t: Tournament, table: Table, hand: Hand, legal: LegalActions): Action {
  const view = viewHand(hand, legal.seat);
  const { persona } = entryAt(table, legal.seat).notes;
  if (!persona) return decide(view, legal, t.dealer.random);
  const sight = {
    view,
    setup: hand.setup,
    events: hand.events,
    readOf: (seat: Seat) => t.reads.get(entryAt(table, seat).playerId),
    prospects: prospectsAt(t, table, hand),
  };
  return playAs(persona, sight, legal, t.dealer.random);
}

/** The hard bots of an event share what any of them has seen, as anybody may read finished hands. */
export function rememberHand(t: Tournament, table: Table, hand: Hand): void {
  if (!hand.players.some(({ seat }) => entryAt(table, seat).notes.persona?.level === 'hard'))
    return;
  noteHand(hand.setup, hand.events, (seat) => {
    const { playerId } = entryAt(table, seat);
    const read = t.reads.get(playerId) ?? emptyRead();
    t.reads.set(playerId, read);
    return read;
  });
}

export function prospectsAt(t: Tournament, table: Table, { setup }: Hand): Prospects {
  const here = setup.players.reduce((sum, { stack }) => sum + stack, 0);
  // In a round or a flight only surviving counts, and after a deal only winning.
  const paysPlaces = !t.format.isQualifying(t) && !t.progress.chop.agreed;
  const { bounty } = t.rules;
  const centsPerChip =
    (poolCents(t) + (bounty.cents * t.progress.entries) / 2) / t.progress.chipsIssued;
  return {
    prizesCents: (paysPlaces && t.ladder?.prizesCents) || [],
    elsewhere: {
      players: playersLeft(t) - setup.players.length,
      chips: chipsInPlay(t.progress) - here,
    },
    bountyChips(seat) {
      const cents = meanEnvelopeCents(t) ?? entryAt(table, seat).notes.bounty?.cents ?? 0;
      return cents > 0 ? splitKnockout(bounty, cents).paidCents / centsPerChip : 0;
    },
  };
}

function meanEnvelopeCents({ progress: { envelopes } }: Tournament): Cents | null {
  let [count, cents] = [0, 0];
  for (const tier of envelopes?.tiers ?? []) {
    count += tier.unopened;
    cents += tier.unopened * tier.cents;
  }
  return count > 0 ? Math.round(cents / count) : null;
}
