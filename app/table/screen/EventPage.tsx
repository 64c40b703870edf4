import type { ReactElement, ReactNode } from 'react';
import type { FeedItem } from '../../../engine/tournament/feed';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { BlindClock, type ChipRank } from '../../clock/BlindClock';
import { Button } from '../../ui/Button';
import { ChipButton } from '../controls/chips/BuyChips';
import { keyOf, type ChipOffer } from '../controls/chips/chip-offer';
import { EventDetails } from '../on-demand';
import { PanelBody } from '../panel/SidePanel';
import styles from '../panel/SidePanel.module.css';

interface Props {
  tournamentId: string;
  title: string;
  summary: Summary | undefined;
  feed: FeedItem[];
  rank: ChipRank | null;
  offers: readonly ChipOffer[];
  onSitOut: (() => void) | undefined;
  /** What the viewer can do about the event, set above its clock. */
  children?: ReactNode;
}

/** The side panel's page about the whole tournament. */
export function EventPage(props: Props): ReactElement {
  const { tournamentId, title, summary, feed, rank, offers, onSitOut } = props;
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
      <EventDetails tournamentId={tournamentId} summary={summary} feed={feed} />
    </PanelBody>
  );
}
