import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { withBooks } from '../../db/credits/books';
import { findListing } from '../../db/tournaments/listing';
import { readStandings } from '../../db/tournaments/standings';
import { isInPerson } from '../../engine/event/format';
import type { BookedEvent } from '../credits/books/BooksTable';
import { resultsText } from '../credits/books/results-text';
import { useFreshBooks } from '../credits/books/use-fresh-books';
import { requireAdmin } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';
import { reachOf } from '../settings/address';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { ButtonLink } from '../ui/Button';
import { CopyText } from '../ui/CopyText';
import { DownloadLink } from '../ui/DownloadLink';
import { formatCredits, formatPrice, formatSignedCredits, plural } from '../ui/format/numbers';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import styles from '../ui/layout/sharing.module.css';
import { Fact, Facts } from '../ui/layout/Stats';

const EXACT = { exact: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data && `Books: ${data.event.name}`);

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ event: BookedEvent; results: string | null }> {
  await requireAdmin(args);
  const { context } = args;
  const { sql } = context.db;
  const listing = await findListing(sql, args.params.id ?? '');
  const [event] = await withBooks(sql, listing ? [listing] : []);
  if (!event) throw notFound('tournament');

  const [{ timeZone }, origin, top] = await Promise.all([
    context.club(),
    context.origin(),
    readStandings(sql, event.id),
  ]);
  const url = reachOf(origin) === 'computer' ? null : `${origin}/tournaments/${event.id}`;
  return { event, results: resultsText(event, top.rows, { timeZone, url }) };
}

export default function EventBooksPage(): ReactElement {
  const { event, results } = useLiveData<typeof loader>();
  useFreshBooks();
  const { id, books } = event;
  return (
    <>
      <PageHeader
        title={event.name}
        back={{ to: '/admin/books', label: 'Books' }}
        actions={
          <>
            <ButtonLink to={`/tournaments/${id}`}>Event page</ButtonLink>
            <DownloadLink to={`/admin/books/results.csv?event=${id}`}>Results CSV</DownloadLink>
            <DownloadLink to={`/admin/books/ledger.csv?event=${id}`}>Ledger CSV</DownloadLink>
          </>
        }
      >
        {plural(event.entries, 'entry', 'entries')} ·{' '}
        {formatPrice(event.buyInCents, event.feeCents)}
        {event.status === 'cancelled' && ' · cancelled'}
        {event.endedAt === null && ' · not over yet, and any overlay is paid at the end'}
      </PageHeader>
      <div className={clsx('columns', styles.halves)}>
        <Panel title="Figures">
          <Facts>
            <Fact label={event.rebuyTerms ? 'Buy-ins, rebuys and add-ons' : 'Buy-ins'}>
              {formatCredits(books.buyInsCents, EXACT)}
            </Fact>
            <Fact label="Overlay">{formatCredits(books.overlayCents, EXACT)}</Fact>
            <Fact label="Prizes paid">{formatCredits(books.prizesCents, EXACT)}</Fact>
            {event.bounty.cents > 0 && (
              <Fact label="Bounties paid">
                {formatCredits(books.bountiesCents, EXACT)} of{' '}
                {formatCredits(event.bounty.cents * event.entries, EXACT)}
              </Fact>
            )}
            <Fact label="Fees">{formatCredits(books.feesCents, EXACT)}</Fact>
            <Fact label={`${isInPerson(event) ? 'Guests' : 'Bots'}’ winnings, less their entries`}>
              {formatCredits(books.botsCents, EXACT)}
            </Fact>
            <Fact label="The house’s result">{formatSignedCredits(books.houseCents, EXACT)}</Fact>
          </Facts>
        </Panel>
        <Panel title="Results">
          {results ? (
            <CopyText label="For the group chat" text={results} />
          ) : (
            <p className="muted">No place is final.</p>
          )}
        </Panel>
      </div>
    </>
  );
}
