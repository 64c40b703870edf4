import { expect, test } from 'vitest';
import { firstNightFault, NIGHT_CHECKERS } from './checkers';
import { playNight, type NightLine } from './play-night';

const soaking = process.env.npm_lifecycle_event === 'soak';
const [first, last = first] = (process.env.SEEDS ?? (soaking ? '0-2999' : '0-44'))
  .split('-')
  .map(Number);

const ACTS =
  'start enter re-enter bust-out rebuy add-on move break-table final-table count deal corrected';

test('in-person events keep every rule through random acts and undos', { timeout: 900_000 }, () => {
  const faults: string[] = [];
  const undone = new Set<string>();
  for (let seed = first; seed <= last; seed++) {
    try {
      const trace = playNight(seed);
      for (const { event } of trace.lines.flatMap(({ feed }) => feed)) {
        if (event.type === 'undone') undone.add(event.corrected ? 'corrected' : event.act);
      }
      const fault = firstNightFault(trace);
      if (fault) faults.push(`Seed ${seed}: ${fault}`);
    } catch (error) {
      faults.push(`Seed ${seed}: ${error.stack}`);
    }
  }
  expect(faults).toEqual([]);
  if (!process.env.SEEDS) expect([...undone].sort()).toEqual(ACTS.split(' ').sort());
});

const after = (type: string) => (line: NightLine) =>
  !line.refusal && line.order?.command.type === type;
const anyOut = ({ summary }: NightLine) => summary.inPerson.entries.find(({ place }) => place);

type Forgery = [where: (line: NightLine) => unknown, forge: (line: NightLine) => unknown];

const FORGERIES: Record<keyof typeof NIGHT_CHECKERS, Forgery> = {
  seats: [after('bust-out'), (line) => (anyOut(line).seat = 1)],
  advice: [({ summary }) => summary.inPerson.due, ({ summary }) => (summary.inPerson.due = null)],
  standings: [after('bust-out'), (line) => anyOut(line).place--],
  debts: [
    after('bust-out'),
    ({ debts }) => debts.push({ entryId: 'entry 1', kind: 'bounty', cents: 1 }),
  ],
  bounties: [after('confirm'), ({ debts }) => debts.find(({ kind }) => kind === 'bounty').cents++],
  once: [({ refusal }) => refusal, ({ summary }) => summary.inPerson.revision++],
  feed: [after('bust-out'), ({ feed }) => (feed[0].event.type = 'resumed')],
  recovery: [({ projected }) => projected, ({ projected }) => projected.levelRemainingMs++],
};

test.each(Object.entries(FORGERIES))(
  'the checker %s catches a forged night',
  (name, [where, forge]) => {
    const trace = playNight(2);
    const checkers = [NIGHT_CHECKERS[name]];
    expect(firstNightFault(trace, checkers)).toBeNull();
    forge(trace.lines.find(where));
    expect(firstNightFault(trace, checkers)).not.toBeNull();
  },
);
