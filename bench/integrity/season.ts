import { shuffledDeck } from '../../engine/cards/deck';
import type { Random } from '../../engine/cards/random';
import { rulesOf } from '../../engine/event/rules';
import { DEFAULTS } from '../../engine/event/settings';
import { viewHand } from '../../engine/hand/view';
import type { FinishedHand } from '../../engine/history/record';
import { invariant, must } from '../../engine/invariant';
import { runJobs } from '../../engine/simulation/jobs';
import { STANDARD_STRUCTURES } from '../../engine/structures/standard-structures';
import { advance } from '../../engine/tournament/clock/time';
import { paceAt } from '../../engine/tournament/hands/pace';
import { playAction } from '../../engine/tournament/hands/play';
import { setConnected } from '../../engine/tournament/hands/presence';
import { hasEnded } from '../../engine/tournament/results/payouts';
import { startTournament } from '../../engine/tournament/start';
import { entryAt, type Table } from '../../engine/tournament/tables/table';
import { takeJournal, type Tournament } from '../../engine/tournament/tournament';
import type { Seat } from '../../engine/units';
import { chance, chooseAction, takeGift, type ClubMember } from './members';

/** With the dealer's pauses, a table then plays about 60 hands an hour. */
const ACTION_MS = 3000;

const RULES = rulesOf({
  settings: { ...DEFAULTS, allowChops: false },
  structure: STANDARD_STRUCTURES.Standard,
  plan: { kind: 'standard' },
  guaranteeCents: 0,
});

/** Events on the room's own engine, with its seat draws, balancing and standard blinds. */
export function* playSeason(
  members: ClubMember[],
  events: number,
  random: Random,
): Generator<FinishedHand> {
  for (let event = 0; event < events; event++) {
    const coming = new Map<string, ClubMember>();
    for (const member of members) {
      const { id, comesWith, habits } = member;
      if (comesWith ? coming.has(comesWith) : chance(random, habits.attendance))
        coming.set(id, member);
    }
    if (coming.size >= 2) yield* playEvent(coming, random);
  }
}

function* playEvent(members: Map<string, ClubMember>, random: Random): Generator<FinishedHand> {
  const entrants = [...members.keys()].map((id, order) => {
    return { id, order, playerId: id, name: id, bot: false };
  });
  const dealer = { random, deck: () => shuffledDeck(random), pace: paceAt(1) };
  const t = startTournament(RULES, entrants, dealer, 0);
  for (const id of members.keys()) setConnected(t, id, true);

  for (let wallMs = ACTION_MS; !hasEnded(t); wallMs += ACTION_MS) {
    advance(t, ACTION_MS);
    for (const table of [...t.tables.open.values()]) takeTurn(t, table, members, random);
    runJobs(t, wallMs, []);
    yield* takeJournal(t).hands;
  }
}

function takeTurn(
  t: Tournament,
  table: Table,
  members: Map<string, ClubMember>,
  random: Random,
): void {
  if (!table.openHand?.turn) return;
  const { hand, number, turn } = table.openHand;
  const { legal } = turn;
  const view = viewHand(hand, legal.seat);
  const member = must(members.get(entryAt(table, legal.seat).playerId));
  const seatOf = (id: string | undefined): Seat | null =>
    view.players.find(({ seat }) => entryAt(table, seat).playerId === id)?.seat ?? null;

  const giver = members.get(member.comesWith ?? '');
  const giverSeat = giver?.cheat?.kind === 'dumping' ? seatOf(giver.id) : null;
  const action =
    (giverSeat === null ? null : takeGift(view, legal, giverSeat)) ??
    chooseAction(member, { view, legal, partnerSeat: seatOf(member.cheat?.partner) }, random);
  const refusal = playAction(t, member.id, { hand: number, turn: turn.number, action });
  invariant(refusal === null, `a simulated member's action was refused: ${refusal ?? ''}`);
}
