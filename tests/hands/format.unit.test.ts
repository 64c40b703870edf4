import { expect, test } from 'vitest';
import { EVENT_CODES } from '../../db/hands/format/codes';
import { packHand } from '../../db/hands/format/pack';
import { unpackHand } from '../../db/hands/format/unpack';
import { withoutNames } from '../../db/play/write-void-hands';
import type { HandRecord } from '../../engine/history/record';
import { Simulation, type SimulationSettings } from '../../engine/simulation/simulation';
import { checkDown, play } from '../engine/hand/play';

function simulate(settings: Partial<SimulationSettings>): HandRecord[] {
  const simulation = new Simulation({
    ...{ seed: 1, players: 12, seatsPerTable: 6, buyInCents: 1000, guaranteeCents: 0 },
    ...{ prizes: { kind: 'standard' }, lateEntries: 0, reEntries: 0, lateRegistrationMs: 0 },
    ...settings,
  });
  const records = [];
  while (!simulation.ended) records.push(...simulation.tick().map(({ record }) => record));
  return records;
}

const columnsOf = (record: HandRecord, packed: Uint8Array = packHand(record)) => ({
  record: null,
  packed,
  userIds: record.players.map(({ playerId }) => playerId),
  entryIds: record.players.map(({ entryId }) => entryId),
});

const REBUYS = {
  ...{ rebuySeconds: 7200, maxRebuys: 2, rebuyCents: 1000, rebuyChips: 5000, rebuyThreshold: 5000 },
  ...{ addOnCents: 1000, addOnChips: 5000, addOnSeconds: 60 },
};

test.for<[string, Partial<SimulationSettings>, string[]]>([
  ['hold’em', {}, EVENT_CODES.map((type) => `"type":"${type}"`)],
  [
    'a mixed game',
    { games: { game: 'mixed', rotation: ['omaha_hi_lo', 'omaha', 'holdem'] } },
    ['"omaha"', '"omaha_hi_lo"', 'lowWinners'],
  ],
  ['a shootout', { shootout: true }, ['"round"']],
  ['flights', { flights: 2, flightLevels: 2 }, ['"flight"', '"final-day"']],
  ['progressive bounties', { bounty: { kind: 'progressive', cents: 500 } }, ['addedCents']],
  ['mystery bounties', { bounty: { kind: 'mystery', cents: 500, players: 6 } }, ['paidCents']],
  ['rebuys', { rebuys: REBUYS }, ['"rebuy"']],
])('every hand of %s unpacks as it was', ([, settings, expected]) => {
  const records = simulate(settings);
  const texts = records.map((record) => JSON.stringify(withoutNames(record)));
  for (const part of expected) expect(texts.join()).toContain(part);
  expect(records.map((record) => JSON.stringify(unpackHand(columnsOf(record))))).toEqual(texts);
});

const { setup, events } = checkDown(play('200:AsAh 9000:KsKh', 'allin call', '2c7d9hJc3d')).hand;
const RECORD: HandRecord = {
  ...{ format: 1, number: 300, table: 0, seatCount: 2, level: 1, setup, events },
  players: setup.players.map(({ seat }) => ({
    ...{ seat, entryId: `e${seat}`, playerId: `p${seat}`, name: 'Ann', bot: seat === 1 },
  })),
  purchases: [{ seat: 1, kind: 'add-on', chips: Number.MAX_SAFE_INTEGER, cents: 2 ** 32 }],
};

/** Rooms hold such bytes, so this text never changes. */
const STORED =
  'AqwCAAIBAAACAqhGAcgBAQECMmQAAAICAAABAQANAAEBMgACAmQBAgEElgHIAQECAgJkyAEABAGQAwcBAjAxBwICLC0FAQMDFh0FAgEnBQMBBgYJAQACAgEBAZADAQ5hIHBhaXIgb2YgQWNlcwUxMCcdFgAAAQEB/////////w+AgICAEA==';

test('a hand that was stored in either format still reads', () => {
  const record = withoutNames(RECORD);
  expect(packHand(RECORD).toString('base64')).toBe(STORED);
  expect(unpackHand(columnsOf(RECORD, Buffer.from(STORED, 'base64')))).toEqual(record);
  expect(unpackHand({ record, packed: null })).toEqual(record);
});

test('a damaged hand, or one in a later format, is never misread', () => {
  const packed = packHand(RECORD);
  const unpack = (bytes: Uint8Array) => () => unpackHand(columnsOf(RECORD, bytes));
  expect(unpack(packed.subarray(0, -1))).toThrow('cut short');
  expect(unpack(Uint8Array.of(...packed, 0))).toThrow('goes on after its end');
  expect(unpack(Uint8Array.from(packed).with(0, 3))).toThrow('unknown format 3');
  expect(() => unpackHand({ record: { format: 7 }, packed: null })).toThrow('unknown format 7');
  expect(() => packHand({ ...RECORD, level: 1.5 })).toThrow('whole amounts');
});
