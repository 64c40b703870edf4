import { randomUUID } from 'node:crypto';
import { hyphenated } from '../../app/http/api/names';
import type { SentAct } from '../../app/in-person/api/acts';
import { pick, type Random } from '../../engine/cards/random';
import { must } from '../../engine/invariant';
import type { NightEntry, NightView } from '../../engine/tournament/views/night-view';
import type { Director } from './director';
import { UNDOABLE_ACTS, type EventRecord } from './record';

interface Choice {
  act: SentAct;
  /** Whom it is done to. */
  entry?: NightEntry;
}

/** Directs an in-person event from its draw to its result, and writes down what was acknowledged. */
export class Night {
  private pending: (Choice & { key: string; seen?: number }) | null = {
    act: { action: 'draw' },
    key: randomUUID(),
  };
  private lastSeen = -1;

  constructor(
    private readonly director: Director,
    private readonly record: EventRecord,
  ) {}

  /** Sends the next act, once the last one shows. An act with no answer throws, and is sent again. */
  async step(view: NightView | undefined): Promise<void> {
    if (this.record.acts.at(-1) === 'confirm') return;
    if (!this.pending && view && view.revision > this.lastSeen) {
      const choice = chooseAct(view, this.director.witness.surroundings.random);
      this.pending = { ...choice, key: randomUUID(), seen: view.revision };
    }
    if (!this.pending) return;
    const { entry, ...body } = this.pending;
    const refusal = await this.director.post(this.record.tournamentId, 'night/acts', body);
    this.pending = null;
    if (refusal !== null && refusal !== 'already_drawn') return;
    this.lastSeen = body.seen ?? -1;
    this.note({ act: body.act, entry }, view);
  }

  private note({ act, entry }: Choice, view: NightView | undefined): void {
    const { acts, standingActs, orders, results, bounties } = this.record;
    const did = act.action === 'enter' ? 're-enter' : hyphenated(act.action);
    acts.push(did);
    if (did === 'undo') standingActs.pop();
    if (UNDOABLE_ACTS.includes(did)) standingActs.push(`${did} ${must(entry).entryId}`);
    const kind = did === 're-enter' ? 'entry' : did;
    if (kind === 'entry' || kind === 'rebuy' || kind === 'add-on')
      orders.push({ playerId: must(entry).playerId, kind, answer: 'confirmed' });
    if (did !== 'confirm') return;
    for (const { entryId, place, prizeCents, bountiesCents } of view?.result ?? []) {
      results.set(entryId, { place, prizeCents });
      bounties.set(entryId, bountiesCents);
    }
  }
}

function chooseAct(view: NightView, random: Random): Choice {
  const { due, entries } = view;
  if (!view.started) return { act: { action: 'start' } };
  if (view.result) return { act: { action: 'confirm' } };
  if (due?.type === 'final-table') return { act: { action: 'final_table' } };
  if (due?.type === 'break-table') return { act: { action: 'break_table', table: due.table } };
  if (due) {
    const at = (table: number): string =>
      must(entries.find((each) => each.table === table)).entryId;
    return { act: { action: 'balance', entry_id: at(due.from), next_entry_id: at(due.to) } };
  }

  const seated = entries.filter(({ table }) => table !== null);
  const entry = must(pick(seated, random));
  const { entryId: entry_id } = entry;
  const returning = entries.find(({ mayReEnter }) => mayReEnter);
  const last = must(view.acts.at(-1));
  const roll = random.below(10);
  if (roll < 2 && entry.rebuys === 0) return { act: { action: 'rebuy', entry_id }, entry };
  if (roll === 2 && entry.addOns === 0) return { act: { action: 'add_on', entry_id }, entry };
  if (roll === 3 && UNDOABLE_ACTS.includes(last.type))
    return { act: { action: 'undo', number: last.number } };
  if (roll === 4 && returning)
    return { act: { action: 'enter', player_id: returning.playerId }, entry: returning };
  const winner = must(seated.find((other) => other !== entry));
  return { act: { action: 'bust_out', entry_id, by: [winner.entryId] }, entry };
}
