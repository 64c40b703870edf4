import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { termsValues } from '../../app/tournaments/form/form-values';
import { readTermsForm } from '../../app/tournaments/form/post.server';
import { createSeason } from '../../club/seasons/save';
import { fromCents } from '../../db/cents';
import { findListing } from '../../db/tournaments/listing';
import { readTerms } from '../../db/tournaments/terms';
import { bountyOf } from '../../engine/event/bounty';
import {
  DECLARATIONS,
  DEFAULTS,
  eventSchema,
  type EventSettings,
} from '../../engine/event/settings';
import { prizePool } from '../../engine/prizes/plan';
import { inHours, ok, useClub } from './club';

const club = useClub();

/** Between them, these give every setting that has a choice a value other than its default. */
async function samples(): Promise<Partial<EventSettings>[]> {
  const targetId = await club.event({ startsAt: inHours(9) });
  const laterStarts = [1, 2, 9].map((day) => ({ day, time: '19:30' }));
  const flights = { format: 'flights', flightLevels: 4, laterStarts } as const;
  const season = { name: 'Spring', firstDay: '2026-01-01', lastDay: '2026-06-30' };
  const { id: seedSeasonId } = ok(
    await createSeason(club, club.adminId, { ...season, name: randomUUID() }),
  );
  return [
    { ...flights, bountyCents: 300, mysteryBounty: true, envelopePlayers: 6 },
    { format: 'shootout', seatsPerTable: 2, roundBreakSeconds: 90, seedSeasonId },
    { type: 'SATELLITE', targetId: await club.event(flights), targetFlight: 2 },
    { type: 'SATELLITE', targetId, guaranteedSeats: 2 },
    { format: 'in_person', recordedOnly: true },
    { game: 'mixed', rotation: ['omaha_hi_lo', 'holdem', 'holdem', 'omaha'] },
    {
      ...{ buyInCents: 1234, feeCents: 56, guaranteeCents: 78_901, allowChops: false },
      ...{ bountyCents: 450, progressiveBounty: true, prizes: { kind: 'winner-takes-all' } },
      ...{ rebuySeconds: 1830, maxRebuys: 3, rebuyCents: 801, rebuyChips: 5000 },
      ...{ rebuyThreshold: 2500, addOnCents: 550, addOnChips: 15_000, addOnSeconds: 150 },
      ...{ seatsPerTable: 6, minPlayers: 3, maxPlayers: 40, startingStack: 7500 },
      ...{ lateRegSeconds: 450, maxReEntries: 2, removeNoShows: true, hourlyBreaks: true },
      talkWhenOut: true,
      ...{ actionSeconds: 15, timeBankSeconds: 0, disconnectSeconds: 0, checkableShuffle: true },
      ...{ passwordHash: 'a hash', guestIds: [club.adminId], ticketsOnly: true, tokenPlay: true },
      ...{ description: 'Bring snacks.\n\nAnd chips.', featured: true, expectedEntries: 30 },
      ...{ streamable: true, pointsMultiplier: 1.15 },
    },
  ];
}

test('the samples leave no setting out', async () => {
  const given = Object.assign(club.settings(), ...(await samples()));
  const untried = DECLARATIONS.filter(
    ([name]) => !(name in given) || given[name] === DEFAULTS[name],
  );
  expect(untried.map(([name]) => name)).toEqual([]);
});

test('every setting comes back from its row and from the form, whether made or edited', async () => {
  for (const sample of await samples()) {
    const wanted = eventSchema.parse(club.settings(sample));
    const edited = await club.event();
    ok(await club.edit(edited, wanted));
    for (const id of [await club.event(wanted), edited]) {
      expect((await readTerms(club.db.sql, id)).settings).toEqual(wanted);
    }
    const { startsAt, ...terms } = wanted;
    const admission = { password: null, guestIds: terms.guestIds ?? [] };
    expect(await readTermsForm(termsValues(terms), admission, terms.passwordHash)).toEqual({
      ok: true,
      terms,
    });
  }
});

test('the database and the engine work out the same prize pool', async () => {
  const id = await club.event();
  const cents = fc.nat(1_000_000);
  const amounts = fc.tuple(cents, cents, fc.nat(500), cents, fc.nat(300_000_000));
  for (const [a, b, entries, purchasedCents, guaranteeCents] of fc.sample(amounts, 50)) {
    const price = { buyInCents: a + b, bounty: bountyOf(b), guaranteeCents };
    await club.db.sql`
      update tournaments set buy_in = ${fromCents(a + b)}, bounty = ${fromCents(b)},
        current_players = ${entries}, purchased = ${fromCents(purchasedCents)},
        guaranteed = ${fromCents(guaranteeCents)}
      where id = ${id}`;
    const { poolCents } = await findListing(club.db.sql, id);
    expect(poolCents, JSON.stringify(price)).toBe(prizePool(price, entries, purchasedCents));
  }
});
