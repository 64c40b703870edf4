import { hyphenated } from '../../app/http/api/names';
import { GAMES } from '../../engine/event/kinds';
import type { EventInput } from '../../engine/event/settings';

export type Terms = Partial<EventInput>;

/** The same players play these events in turn, beside the other series. */
export interface Series {
  players: number;
  /** A satellite's target is played straight after it. */
  events: Terms[];
}

const FIXED = { bountyCents: 40 };
const PROGRESSIVE = { ...FIXED, progressiveBounty: true };
const MYSTERY = { ...FIXED, mysteryBounty: true, envelopePlayers: 4 };
const CHECKABLE = { checkableShuffle: true };
const REBUYS = { rebuySeconds: 3, maxRebuys: 2, rebuyCents: 100, rebuyChips: 250 };
const ADD_ON = { addOnCents: 50, addOnChips: 200, addOnSeconds: 2 };
const RE_ENTRY = { lateRegSeconds: 6, maxReEntries: 1 };
const SIT_AND_GO = { type: 'SNG' } as const;
const ONE_TABLE = { seatsPerTable: 6 };
const SHOOTOUT = { ...SIT_AND_GO, format: 'shootout', roundBreakSeconds: 1 } as const;
const IN_PERSON = { format: 'in_person', ...REBUYS, ...ADD_ON, rebuySeconds: 600 } as const;

export const TARGET: Terms = { ...ONE_TABLE, buyInCents: 270, feeCents: 30 };

/** Each series keeps one kind of commit coming, so that no fault waits long for its moment. */
export const PROGRAMME: Series[] = [
  {
    // Table moves.
    players: 8,
    events: [
      { ...SIT_AND_GO, ...FIXED },
      { ...SIT_AND_GO, ...MYSTERY, ...CHECKABLE },
      { ...SIT_AND_GO, game: 'mixed', rotation: [...GAMES] },
      { ...PROGRESSIVE, ...CHECKABLE },
    ],
  },
  {
    // Purchases.
    players: 5,
    events: [
      { ...ONE_TABLE, ...REBUYS, ...ADD_ON },
      { ...ONE_TABLE, ...REBUYS, ...RE_ENTRY, ...PROGRESSIVE, maxRebuys: 1 },
    ],
  },
  {
    // Stages and seats.
    players: 6,
    events: [
      {
        format: 'flights',
        flightLevels: 1,
        laterStarts: [1, 2].map((day) => ({ day, time: '20:00' })),
        ...MYSTERY,
      },
      { ...SHOOTOUT, ...FIXED, ...CHECKABLE },
      { ...ONE_TABLE, type: 'SATELLITE', guaranteeCents: 0 },
      { ...SHOOTOUT, seatsPerTable: 2 },
    ],
  },
  {
    // A director's acts.
    players: 7,
    events: [
      { ...IN_PERSON, ...RE_ENTRY, ...PROGRESSIVE, lateRegSeconds: 600 },
      { ...IN_PERSON, ...FIXED },
    ],
  },
];

/** What the report counts an event as. */
export function kindsOf(terms: Terms): string[] {
  const bounty = terms.mysteryBounty
    ? 'mystery'
    : terms.progressiveBounty
      ? 'progressive'
      : 'fixed';
  const extras = {
    [`${bounty}-bounty`]: terms.bountyCents,
    'sit-and-go': terms.type === 'SNG',
    satellite: terms.type === 'SATELLITE',
    rebuys: terms.maxRebuys,
    'add-on': terms.addOnChips,
    're-entry': terms.maxReEntries,
    'checkable-shuffle': terms.checkableShuffle,
  };
  return [
    hyphenated(terms.game ?? 'holdem'),
    hyphenated(terms.format ?? 'standard'),
    ...Object.keys(extras).filter((kind) => extras[kind]),
  ];
}
