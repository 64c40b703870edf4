import { Form, Link } from '@remix-run/react';
import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import type { PairRecord, Passed, SharedHand } from '../../../club/integrity/pairs';
import type { Signals } from '../../../club/integrity/signals';
import type { NamedMember } from '../../../db/members/search';
import { archivedInWords } from '../../archives/words';
import { MemberPicker } from '../../members/MemberPicker';
import { Panel } from '../../ui/layout/Panel';
import { Button, ButtonLink } from '../../ui/Button';
import { formatChips, formatCount, plural } from '../../ui/format/numbers';
import layout from '../../ui/layout/admin.module.css';
import { CursorPager } from '../../ui/layout/CursorPager';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { EmptyState } from '../../ui/layout/EmptyState';
import { PageHeader } from '../../ui/layout/PageHeader';
import { Stat, Stats } from '../../ui/layout/Stats';
import { Tabs } from '../../ui/layout/Tabs';
import { Notice } from '../../ui/Notice';
import { LocalTime } from '../../ui/time/LocalTime';
import { ChatRecord } from '../ChatRecord';
import styles from '../integrity.module.css';
import { pairPath } from '../words';
import { PairSignals } from './PairSignals';

export interface PairPage {
  chosen: NamedMember[];
  problem: string | null;
  pair: PairRecord | null;
  largest: boolean;
  /** For an admin. */
  signals: Signals | null;
}

export function PairView({ chosen, problem, pair, largest, signals }: PairPage): ReactElement {
  if (!pair)
    return <PairPicker key={chosen.map(({ id }) => id).join()} first={chosen} problem={problem} />;
  const [a, b] = pair.players;
  const path = pairPath(a.id, b.id);
  const lost = (from: NamedMember, to: NamedMember, { hands, chips, bigBlinds }: Passed) => (
    <Stat
      label={`${from.name} to ${to.name}`}
      note={`${formatChips(chips)} chips in ${plural(hands, 'hand')}`}
    >
      {formatCount(bigBlinds)} BB
    </Stat>
  );
  return (
    <>
      <PageHeader
        title={
          <>
            <bdi>{a.name}</bdi> and <bdi>{b.name}</bdi>
          </>
        }
        back={{ to: '/admin/cases', label: 'Cases' }}
        actions={<ButtonLink to={pairPath()}>Another pair</ButtonLink>}
      >
        What one lost in a hand is divided among its winners, by how much each gained.
      </PageHeader>
      {pair.archivedEvents > 0 && (
        <Notice>
          {archivedInWords(pair.archivedEvents, 'both')}. They are left out of the shared hands and
          the chips passed.
        </Notice>
      )}
      <Stats>
        <Stat
          label={pair.cutShort ? 'Latest shared hands' : 'Shared hands'}
          note={`In ${plural(pair.events, 'event')}`}
        >
          {formatCount(pair.shared)}
        </Stat>
        {lost(a, b, pair.lost[0])}
        {lost(b, a, pair.lost[1])}
      </Stats>
      {signals && <PairSignals {...signals} />}
      <Tabs
        label="Shared hands"
        tabs={[
          { to: path, label: 'Latest hands', current: !largest },
          { to: `${path}&tab=largest`, label: 'Most chips passed', current: largest },
        ]}
      />
      <div className={layout.withAside}>
        <Panel flush>
          <DataTable
            label="Shared hands"
            columns={columnsFor(pair)}
            rows={pair.hands.rows}
            rowKey={({ id }) => id}
            empty={
              <EmptyState
                title={pair.archivedEvents > 0 ? 'None outside the archive' : 'No such hands'}
              />
            }
          />
          <CursorPager next={pair.hands.next} firstLabel="First" nextLabel="More" />
        </Panel>
        <ChatRecord title="Their chat" lines={pair.chat} />
      </div>
    </>
  );
}

function columnsFor({ players: [a, b] }: PairRecord): Column<SharedHand>[] {
  return [
    {
      header: 'Hand',
      grow: true,
      cell: ({ id, number, eventName }) => (
        <Link to={`/admin/hands/${id}`}>
          {formatCount(number)} of {eventName}
        </Link>
      ),
    },
    {
      header: 'Dealt',
      numeric: true,
      wideOnly: true,
      cell: ({ at }) => <LocalTime at={at} format="date-time" />,
    },
    {
      header: 'Chips passed',
      numeric: true,
      cell: ({ passed }) =>
        passed !== 0 && (
          <>
            {formatChips(Math.abs(passed))}
            <p className="muted small">
              to <bdi>{(passed > 0 ? b : a).name}</bdi>
            </p>
          </>
        ),
    },
  ];
}

function PairPicker({
  first,
  problem,
}: {
  first: NamedMember[];
  problem: string | null;
}): ReactElement {
  const [chosen, setChosen] = useState(first);
  return (
    <div className={clsx('stack', styles.prose)}>
      <PageHeader title="Compare two players" back={{ to: '/admin/cases', label: 'Cases' }}>
        The hands that they shared, the chips that passed between them, and their chat.
      </PageHeader>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Panel>
        <Form className="stack">
          <MemberPicker
            several
            name="player"
            searchName="search"
            chosen={chosen}
            onChange={(members) => setChosen(members.slice(-2))}
          />
          <div className="row">
            <Button type="submit" variant="primary" disabled={chosen.length !== 2}>
              Compare them
            </Button>
          </div>
        </Form>
      </Panel>
    </div>
  );
}
