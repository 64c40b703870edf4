import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Disqualification, ResultChange } from '../../../club/integrity/disqualify';
import type { NamedMember } from '../../../db/members/search';
import type { Page } from '../../../db/paging';
import type { Standing } from '../../../db/tournaments/standings';
import type { Placing } from '../../../engine/integrity/correct-results';
import { listInWords } from '../../../engine/list-in-words';
import { Panel } from '../../ui/layout/Panel';
import { creditsInWords, formatCredits, ordinal, plural } from '../../ui/format/numbers';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { TextField } from '../../ui/forms/Fields';
import { FilterForm } from '../../ui/forms/FilterForm';
import layout from '../../ui/layout/admin.module.css';
import { CursorPager } from '../../ui/layout/CursorPager';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { EmptyState } from '../../ui/layout/EmptyState';
import { PageHeader } from '../../ui/layout/PageHeader';
import { Notice } from '../../ui/Notice';
import { PlayerName } from '../../ui/PlayerName';
import styles from '../integrity.module.css';

export interface DisqualifyPage {
  event: { id: string; name: string; hasBounties: boolean; recordedOnly: boolean };
  /** Those who have been, since the finish. */
  disqualified: NamedMember[];
  standings: Page<Standing>;
  player: NamedMember | null;
  preview: Disqualification | null;
  /** Entries that only move up a place, past those that the preview lists. */
  unlisted: number;
  problem: string | null;
}

export function DisqualifyView(page: DisqualifyPage): ReactElement {
  const { event, disqualified, player, preview, problem } = page;
  return (
    <>
      <PageHeader
        title={player && preview ? `Disqualify ${player.name}` : 'Disqualify after the finish'}
        back={
          preview
            ? { to: '?', label: 'All players' }
            : { to: `/admin/tournaments/${event.id}`, label: event.name }
        }
      >
        The player goes to last place and wins nothing, and everybody behind moves up. Nothing
        happens until you confirm.
      </PageHeader>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {!preview && disqualified.length > 0 && (
        <Notice tone="good">
          Disqualified since the finish: {listInWords(disqualified.map(({ name }) => name))}.
        </Notice>
      )}
      {player && preview ? (
        <Preview {...page} player={player} preview={preview} />
      ) : (
        <Field {...page} />
      )}
    </>
  );
}

function prizeWords({ prizeCents, seatWon }: Pick<Placing, 'prizeCents' | 'seatWon'>): string {
  return seatWon ? `Seat (${formatCredits(prizeCents)})` : formatCredits(prizeCents);
}

function Field({ standings, disqualified }: DisqualifyPage): ReactElement {
  const columns: Column<Standing>[] = [
    { header: 'Place', numeric: true, cell: ({ place }) => place !== null && ordinal(place) },
    { header: 'Player', grow: true, cell: (row) => <PlayerName player={row} /> },
    { header: 'Prize', numeric: true, cell: (row) => row.prizeCents > 0 && prizeWords(row) },
    {
      header: 'Preview',
      hideHeader: true,
      numeric: true,
      cell: ({ playerId, name, bot }) =>
        !bot &&
        !disqualified.some(({ id }) => id === playerId) && (
          <Link to={`?member=${playerId}`} aria-label={`Preview disqualifying ${name}`}>
            Preview
          </Link>
        ),
    },
  ];
  return (
    <>
      <FilterForm label="Find a player">
        <TextField
          name="search"
          type="search"
          label="Find a player"
          placeholder="Find a player"
          hideLabel
        />
      </FilterForm>
      <Panel flush>
        <DataTable
          label="Results"
          columns={columns}
          rows={standings.rows}
          rowKey={({ entryId }) => entryId}
          empty={<EmptyState title="Nobody matches" />}
        />
        <CursorPager next={standings.next} firstLabel="First" nextLabel="More" />
      </Panel>
    </>
  );
}

function change(before: string, after: string): ReactElement {
  return (
    <span className={styles.change}>
      {before !== after && <span className="muted">{before} → </span>}
      {after}
    </span>
  );
}

function Preview({
  event,
  player,
  preview: { changes, seasons, ladderCut, shown },
  unlisted,
}: DisqualifyPage & { player: NamedMember; preview: Disqualification }): ReactElement {
  const columns: Column<ResultChange>[] = [
    { header: 'Player', grow: true, cell: (row) => <PlayerName player={row} /> },
    {
      header: 'Place',
      numeric: true,
      cell: ({ before, after }) => change(String(before.place), String(after.place)),
    },
    {
      header: 'Prize',
      numeric: true,
      cell: ({ before, after }) => change(prizeWords(before), prizeWords(after)),
    },
  ];
  const nameOf = (id: string) => changes.find(({ playerId }) => playerId === id)?.name;
  return (
    <div className={layout.withAside}>
      <div className="stack">
        <Panel flush title="Places and prizes">
          <DataTable
            label="Places and prizes"
            columns={columns}
            rows={changes}
            rowKey={({ entryId }) => entryId}
            highlight={({ playerId }) => playerId === player.id}
          />
        </Panel>
        {unlisted > 0 && (
          <p className="muted">
            {plural(unlisted, 'more entry moves', 'more entries move')} up, with the same prize.
          </p>
        )}
        {seasons.map(({ id, name, closed, points }) => (
          <Panel key={id} flush={!closed} title={name}>
            {closed ? (
              <p className="muted">
                This season is closed, so its points and tickets stay as they are.
              </p>
            ) : (
              <DataTable
                label={`Points in ${name}`}
                rows={points.filter(({ playerId }) => nameOf(playerId))}
                rowKey={({ playerId }) => playerId}
                columns={[
                  {
                    header: 'Player',
                    grow: true,
                    cell: ({ playerId }) => <bdi>{nameOf(playerId)}</bdi>,
                  },
                  {
                    header: 'Points from this event',
                    numeric: true,
                    cell: ({ before, after }) =>
                      change(formatCredits(before), formatCredits(after)),
                  },
                ]}
              />
            )}
          </Panel>
        ))}
      </div>
      <Panel title="Confirm">
        {changes
          .filter(({ shortfallCents }) => shortfallCents > 0)
          .map(({ entryId, name, shortfallCents }) => (
            <Notice key={entryId} tone="accent">
              {creditsInWords(shortfallCents)} cannot be taken back from <bdi>{name}</bdi>, so the
              club pays that.
            </Notice>
          ))}
        <ul className={layout.list}>
          {event.recordedOnly ? (
            <li>The event was only recorded, so no credits move.</li>
          ) : (
            <li>
              A prize is taken from the wallet as far as it goes, and a seat that has been played
              counts at its cost. The club makes up the rest, and collects nothing later.
            </li>
          )}
          {ladderCut && <li>Fewer places are paid, since too few are left who can win a prize.</li>}
          {event.hasBounties && <li>Bounties stand, also those that this player won.</li>}
          <li>The event’s feed will say who was disqualified. It cannot be undone.</li>
        </ul>
        <ActionForm>
          <input type="hidden" name="memberId" value={player.id} />
          <input type="hidden" name="shown" value={shown} />
          <TextField
            name="reason"
            label="Reason"
            hint="For the log, and the player’s statement if they lose a prize."
            maxLength={200}
          />
          <div className="row">
            <SubmitButton variant="danger">Disqualify</SubmitButton>
          </div>
        </ActionForm>
      </Panel>
    </div>
  );
}
