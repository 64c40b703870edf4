import type { ReactElement, ReactNode } from 'react';
import type { FeedItem } from '../../../engine/tournament/feed';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { BlindClock } from '../../clock/BlindClock';
import { StackWorth } from '../../deals/StackWorth';
import type { FloorMenuProps } from '../../floor/FloorMenu';
import { isStaff } from '../../http/access/access';
import { useFrame } from '../../shell/use-frame';
import { Feed } from '../../tournaments/feed/Feed';
import { Envelopes } from '../../tournaments/stages/Envelopes';
import { Button } from '../../ui/Button';
import { useLazy } from '../../ui/use-lazy';
import { ChipButton } from '../controls/chips/BuyChips';
import { keyOf, type ChipOffer } from '../controls/chips/chip-offer';
import { PanelBody } from '../panel/SidePanel';
import styles from '../panel/SidePanel.module.css';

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
  title: string;
  summary: Summary | undefined;
  feed: FeedItem[];
  rank: number | null;
  offers: readonly ChipOffer[];
  onSitOut: (() => void) | undefined;
  /** What the viewer can do about the event, set above its clock. */
  children?: ReactNode;
}

/** The side panel's page about the whole tournament. */
export function EventPage(props: Props): ReactElement {
  const { tournamentId, title, summary, feed, rank, offers, onSitOut } = props;
  const { viewer } = useFrame();
  return (
    <PanelBody label="Event">
      <div className={styles.heading}>
        <h2>{title}</h2>
        {onSitOut && <Button onClick={onSitOut}>Sit out</Button>}
      </div>
      {props.children}
      {offers.map((offer) => (
        <div key={keyOf(offer)} className="row">
          <ChipButton tournamentId={tournamentId} offer={offer} />
        </div>
      ))}
      <BlindClock tournamentId={tournamentId} size="card" rank={rank} />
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
    </PanelBody>
  );
}
