import { expect, test } from 'vitest';
import { BREAK_ROW, draftRow, readDraft, suggestedRow } from '../../app/structures/draft';
import { termsValues, typedPlan } from '../../app/tournaments/form/form-values';
import { outlookOf } from '../../app/tournaments/form/outlook';
import { admissionFields, readTermsForm, startField } from '../../app/tournaments/form/post.server';
import { listZones } from '../../app/ui/time/zones';
import { isEventPassword } from '../../club/tournaments/password';
import { momentOf } from '../../engine/club-time';
import { eventSchema } from '../../engine/event/settings';

const structureId = '00000000-0000-4000-8000-000000000001';
async function read(values, keptHash = null) {
  const sent = { name: 'Friday', structureId, ...values };
  const { terms, problems } = await readTermsForm(sent, admissionFields.parse(sent), keptHash);
  return problems ? { problems } : { terms };
}

test('a name and a structure are enough, and give the stored defaults', async () => {
  const { startsAt, ...defaults } = eventSchema.parse({ name: 'Friday', structureId });
  // A box that is not ticked is not sent.
  expect(await read({})).toEqual({ terms: { ...defaults, allowChops: false } });
  expect(await read(termsValues(defaults))).toEqual({ terms: defaults });
});

test('numbers are read as people type them, and come back from the form unchanged', async () => {
  const { terms } = await read({
    buyInCents: '2,50',
    guaranteeCents: '1,500.25',
    startingStack: '20k',
    lateRegMinutes: '7,5',
    prizes: 'percentages',
    percentages: '62,5 37,5',
    hourlyBreaks: 'on',
  });
  expect(terms).toMatchObject({
    buyInCents: 250,
    guaranteeCents: 150_025,
    startingStack: 20_000,
    lateRegSeconds: 450,
    prizes: { basisPoints: [6250, 3750] },
  });
  expect(await read(termsValues(terms))).toEqual({ terms });
});

test.each(['50,30,20', '50, 30, 20', '50% 30% 20%', '50/30/20', '50;30;20'])(
  'shares of %s',
  (percentages) => {
    expect(typedPlan({ prizes: 'percentages', percentages }).basisPoints).toEqual([
      5000, 3000, 2000,
    ]);
  },
);

test('a password is hashed, kept by an empty field, and dropped with its tick', async () => {
  const { passwordHash } = (await read({ locked: 'on', password: 'river' }, 'old')).terms;
  expect(await isEventPassword('river', passwordHash)).toBe(true);
  expect((await read({ locked: 'on' }, 'old')).terms.passwordHash).toBe('old');
  expect((await read({}, 'old')).terms.passwordHash).toBeNull();
  expect(await read({ locked: 'on' })).toEqual({ problems: { passwordHash: 'Enter a password.' } });
});

test('a start is in club time, and one that the clocks skip is refused', () => {
  const berlin = startField('Europe/Berlin');
  expect(berlin.parse('2027-07-02T20:00')).toEqual(new Date('2027-07-02T18:00Z'));
  expect(berlin.safeParse('2027-03-28T02:30').error.issues[0].message).toMatch(/clocks skip/);
});

test('the preview prices a satellite’s guaranteed seats', () => {
  const values = {
    type: 'SATELLITE',
    targetId: 'main',
    buyInCents: '10',
    feeCents: '1',
    guaranteedSeats: '4',
  };
  const choices = { structures: [], targets: [{ id: 'main', costCents: 11_000 }] };
  expect(outlookOf(values, choices, 30)).toMatchObject({
    overlayCents: 14_000,
    feesCents: 3000,
    breakEven: 44,
  });
  expect(outlookOf(values, choices, 47).tiers).toEqual([
    { from: 1, to: 4, prizeCents: 11_000, seat: true },
    { from: 5, to: 5, prizeCents: 3000, seat: false },
  ]);
});

const row = (small, big, ante = 0, duration = 10) =>
  draftRow({ level: 1, small, big, ante, duration });

test('the editor names each wrong cell, and numbers the levels past the breaks', () => {
  const { levels, errors } = readDraft([
    row(5, 10),
    BREAK_ROW,
    row(30, 20),
    row('1k', '2,000', '', '7,5'),
  ]);
  expect(errors).toEqual({ 'rows.2.small': 'The small blind (30) is over the big blind (20).' });
  expect(levels.at(-1)).toEqual({ level: 2, small: 1000, big: 2000, ante: 0, duration: 7.5 });
});

test('an added level is a step up, but never above the one that follows', () => {
  expect(suggestedRow([row(25, 50)], [])).toEqual(row(40, 80));
  expect(suggestedRow([row(100, 200, 200), BREAK_ROW], [])).toEqual(row(150, 300, 300));
  expect(suggestedRow([row(100, 200)], [row(125, 250)])).toEqual(row(100, 200));
});

test('a suggested level keeps the ratio of the blinds above it', () => {
  let rows = [draftRow({ level: 1, small: 25, big: 50, ante: 0, duration: 10 })];
  while (rows.length < 30) rows = [...rows, suggestedRow(rows, [])];
  expect(readDraft(rows).levels.filter(({ small, big }) => big !== 2 * small)).toEqual([]);
});

test('the zones go by their present names, each of which the clocks know', () => {
  const zones = listZones();
  expect(zones).toEqual(
    expect.arrayContaining(['Asia/Kolkata', 'Europe/Kyiv', 'Asia/Ho_Chi_Minh']),
  );
  expect(zones.filter((zone) => /Calcutta|Kiev|Saigon/.test(zone))).toEqual([]);
  expect(zones.filter((zone) => momentOf('2026-06-01T12:00', zone) === null)).toEqual([]);
});

test('a period of 1:30 is refused, since it could be in hours or in minutes', async () => {
  expect((await read({ lateRegMinutes: '1:30' })).problems).toHaveProperty('lateRegSeconds');
});
