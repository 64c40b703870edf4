import { gamesNow } from '../../event/rotation';
import { must } from '../../invariant';
import { ladderFor } from '../../prizes/format-ladder';
import { breakAfterMs, durationMs, levelAt, untilBreakMs } from '../../structures/structure';
import type { Entry } from '../entry';
import { refOf } from '../player';
import { paidField, placeOf } from '../results/field';
import { chipsInPlay, copyOf, type Tournament } from '../tournament';
import type { LevelAhead, NightAct, NightEntry, NightView } from '../views/night-view';
import { entryIdsOf, nightOf } from './acts';
import { mayDeal } from './check';
import { UNCOUNTED } from './chips';
import { LONGEST_CATCH_UP_MS } from './clock';
import type { Act } from './night';
import { confirm, isDecided } from './results';
import { seatingDue } from './seats';

const MOST_LEVELS_AHEAD = 30;

export function viewNight(t: Tournament): NightView {
  const { revision, started, calls, acts } = nightOf(t);
  const inPlay = !t.progress.outcome;
  const decided = inPlay && isDecided(t);
  const attempts = new Map<string, number>();
  for (const { playerId } of t.entries) attempts.set(playerId, (attempts.get(playerId) ?? 0) + 1);
  return {
    revision,
    started,
    recordedOnly: t.rules.recordedOnly,
    entries: t.entries.map((entry) => viewEntry(t, entry, must(attempts.get(entry.playerId)))),
    tables: [...t.tables.open.keys()].sort((a, b) => a - b),
    due: inPlay && !decided ? seatingDue(t) : null,
    calls: inPlay ? calls.map(({ entryId, at }) => ({ entryId, at })) : [],
    acts: inPlay ? acts.map(viewAct) : [],
    ladder: ladderFor(t.rules.prizes, paidField(t)),
    chipsInPlay: chipsInPlay(t.progress),
    mayDeal: inPlay && mayDeal(t),
    result: decided ? previewResult(t) : null,
    ahead: levelsAhead(t),
  };
}

function viewEntry(t: Tournament, entry: Entry, attempts: number): NightEntry {
  const { id, table, seat, outOrder, stack, notes } = entry;
  const isLatestOut = seat === null && t.byPlayer.get(entry.playerId) === entry;
  return {
    ...refOf(entry),
    entryId: id,
    table: seat === null ? null : table,
    seat,
    place: outOrder === null ? null : placeOf(t, outOrder),
    chips: stack === UNCOUNTED ? null : stack,
    rebuys: notes.bought?.rebuys ?? 0,
    addOns: notes.bought?.addOns ?? 0,
    bountyCents: notes.bounty?.cents ?? 0,
    mayReEnter: isLatestOut && attempts <= t.rules.maxReEntries,
  };
}

function viewAct(act: Act): NightAct {
  const to = act.type === 'move' ? must(act.moves[0]).to.table : null;
  return {
    number: act.number,
    type: act.type,
    entryIds: entryIdsOf(act),
    table: act.type === 'break-table' ? act.table : to,
  };
}

function previewResult(t: Tournament): NightView['result'] {
  const copy = copyOf(t);
  confirm(copy);
  return copy.entries
    .map(({ id, place, prizeCents, seatWon, notes }) => {
      const bountiesCents = notes.bounty?.wonCents ?? 0;
      return { entryId: id, place: must(place), prizeCents, seatWon, bountiesCents };
    })
    .sort((a, b) => a.place - b.place);
}

/** One more than the longest outage that the clock would catch up on. */
function levelsAhead(t: Tournament): LevelAhead[] {
  const { structure } = t.rules;
  const ahead: LevelAhead[] = [];
  for (let ms = 0; ahead.length < MOST_LEVELS_AHEAD;) {
    const number = t.progress.level + ahead.length + 1;
    const level = levelAt(structure, number, chipsInPlay(t.progress));
    ahead.push({
      breakMs: breakAfterMs(structure, number - 1),
      level,
      untilBreakMs: untilBreakMs(structure, number),
      ...gamesNow(t.rules, number),
    });
    if (ms >= LONGEST_CATCH_UP_MS) break;
    ms += durationMs(level);
  }
  return ahead;
}
