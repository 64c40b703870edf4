import { fromCents } from '../../../db/cents';
import { readLedger } from '../../../db/credits/books';
import { ACCOUNTS, type Account } from '../../../db/credits/ledger';
import { MAX_PAGE_SIZE, type Page } from '../../../db/paging';
import type { Sql } from '../../../db/pool';
import type { Listing } from '../../../db/tournaments/listing';
import { listTournaments } from '../../../db/tournaments/lobby';
import { readAllStandings } from '../../../db/tournaments/standings';
import { csvTime, type CsvRow } from '../../http/csv.server';

const ACCOUNT_HEADERS: Record<Account, string> = {
  wallet: 'Wallet',
  pool: 'Prize pool',
  bounties: 'Bounties',
  tickets: 'Tickets',
  grants: 'House: grants',
  fees: 'House: fees',
  overlay: 'House: overlay',
  bots: 'House: bots',
};

/** One row for each transfer. Its account columns sum to zero. */
export async function* ledgerRows(
  sql: Sql,
  timeZone: string,
  part: { userId?: string; tournamentId?: string },
): AsyncGenerator<CsvRow[]> {
  const accounts = ACCOUNTS.map((account) => ACCOUNT_HEADERS[account]);
  yield [
    [
      'Number',
      `Time (${timeZone})`,
      'Kind',
      'Member',
      'Event',
      'Reason',
      ...accounts,
      'Wallet after',
      // Last, so that a sheet which reads the other columns by position still finds them.
      'House: guests',
    ],
  ];
  for await (const lines of readLedger(sql, part)) {
    yield lines.map(({ id, at, kind, member, event, note, postings, balanceAfter, inPerson }) => [
      ...[id, csvTime(at, timeZone), kind, member, event, note],
      ...ACCOUNTS.map((account) => (account === 'bots' && inPerson ? null : postings[account])),
      balanceAfter,
      inPerson ? postings.bots : null,
    ]);
  }
}

/** One row for each entry whose place is final: in one event, or in all that have ended. */
export async function* resultRows(
  sql: Sql,
  timeZone: string,
  only?: Listing,
): AsyncGenerator<CsvRow[]> {
  yield [
    [
      'Event',
      `Start (${timeZone})`,
      'Status',
      'Entries',
      'Buy-in',
      'Fee',
      'Place',
      'Player',
      'Bot',
      'Prize',
      'Seat won',
      'Knockouts',
      'Bounties',
      'Rebuys',
      'Add-ons',
      'Paid for chips',
      'Only recorded',
    ],
  ];
  for (const event of only ? [only] : await endedEvents(sql)) {
    const { name, startedAt, status, entries, buyInCents, feeCents } = event;
    if (startedAt === null) continue;
    const about = [
      name,
      csvTime(startedAt, timeZone),
      status,
      entries,
      fromCents(buyInCents),
      fromCents(feeCents),
    ];
    const placed = (await readAllStandings(sql, event.id)).filter((standing) => standing.final);
    yield placed.map((entry) => [
      ...about,
      ...[
        entry.place,
        entry.name,
        yesOrNo(entry.bot),
        fromCents(entry.prizeCents),
        yesOrNo(entry.seatWon),
        entry.knockouts,
        fromCents(entry.bountiesCents),
        entry.rebuys,
        entry.addOns,
        fromCents(entry.purchasesCents),
        yesOrNo(event.recordedOnly),
      ],
    ]);
  }
}

/** An event that ends meanwhile shifts the pages, so each is kept by its id. */
async function endedEvents(sql: Sql): Promise<Iterable<Listing>> {
  const events = new Map<string, Listing>();
  let cursor: number | null = 0;
  while (cursor !== null) {
    const page: Page<Listing> = await listTournaments(sql, {
      statuses: ['completed', 'cancelled'],
      cursor,
      limit: MAX_PAGE_SIZE,
    });
    for (const event of page.rows) events.set(event.id, event);
    cursor = page.next;
  }
  return events.values();
}

function yesOrNo(yes: boolean): string {
  return yes ? 'yes' : 'no';
}
