import type { ReactElement } from 'react';
import type { Page } from '../../db/paging';
import type { ListedContribution } from '../../db/shuffle/published';
import { useFrame } from '../shell/use-frame';
import { buttonClass } from '../ui/Button';
import { CursorPager } from '../ui/layout/CursorPager';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { PlayerName } from '../ui/PlayerName';
import { Hex } from './Hex';

const COLUMNS: Column<ListedContribution>[] = [
  {
    header: 'Player and contribution',
    grow: true,
    cell: ({ playerId, name, value }) => (
      <>
        <PlayerName player={{ playerId, name, bot: false }} />
        <Hex value={value} />
      </>
    ),
  },
];

interface Props {
  eventId: string;
  contributions: Page<ListedContribution>;
}

export function ContributionList({ eventId, contributions }: Props): ReactElement {
  const { viewer } = useFrame();
  const { rows, next } = contributions;
  const download = (
    <a
      href={`/tournaments/${eventId}/contributions.txt`}
      download
      className={buttonClass({ variant: 'quiet' })}
    >
      Download the list
    </a>
  );
  return (
    <Panel title="Contributions" flush actions={rows.length > 0 && download}>
      <DataTable
        label="Every contribution"
        columns={COLUMNS}
        rows={rows}
        rowKey={(row) => row.playerId}
        highlight={(row) => row.playerId === viewer?.id}
        empty={
          <EmptyState title="No contributions">The decks follow from the secret alone.</EmptyState>
        }
      />
      <CursorPager next={next} firstLabel="First" nextLabel="More" />
    </Panel>
  );
}
