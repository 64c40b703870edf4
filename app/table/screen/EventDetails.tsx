import type { ReactElement } from 'react';
import type { FeedItem } from '../../../engine/tournament/feed';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { StackWorth } from '../../deals/StackWorth';
import type { FloorMenuProps } from '../../floor/FloorMenu';
import { isStaff } from '../../http/access/access';
import { useFrame } from '../../shell/use-frame';
import { Feed } from '../../tournaments/feed/Feed';
import { Envelopes } from '../../tournaments/stages/Envelopes';
import { useLazy } from '../../ui/use-lazy';

// Players never load the staff's code.
const loadFloorMenu = () => import('../../floor/FloorMenu');

function FloorMenu(props: FloorMenuProps): ReactElement | null {
  const floor = useLazy(loadFloorMenu);
  if (floor === 'failed')
    return <p className="muted small">Reload the page for the floor's tools.</p>;
  return floor && <floor.FloorMenu {...props} />;
}

interface Props {
  tournamentId: string;
  summary: Summary | undefined;
  feed: FeedItem[];
}

/** What the side panel has under the event's clock. */
export function EventDetails({ tournamentId, summary, feed }: Props): ReactElement {
  const { viewer } = useFrame();
  return (
    <>
      {summary?.mystery && summary.bounty && (
        <Envelopes
          tiers={summary.mystery.envelopes}
          poolCents={summary.bounty.cents * summary.entries}
          players={summary.mystery.players}
          inFlights={!!summary.stage && summary.stage.stage !== 'round'}
        />
      )}
      <StackWorth tournamentId={tournamentId} />
      {summary && isStaff(viewer) && <FloorMenu tournamentId={tournamentId} summary={summary} />}
      {feed.length > 0 && <Feed items={feed} />}
    </>
  );
}
