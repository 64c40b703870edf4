import { clsx } from 'clsx';
import { useEffect, type ReactElement } from 'react';
import type { Page } from '../../db/paging';
import type { ListedContribution, OwnPart, PublishedShuffle } from '../../db/shuffle/published';
import type { Listing } from '../../db/tournaments/listing';
import { HANDS_ARCHIVED } from '../archives/words';
import { useLobbyNotices } from '../shell/live/messages';
import { reloadGapMs } from '../shell/reload/reload-gap';
import { useKeptFresh } from '../shell/reload/use-kept-fresh';
import { useLiveReload } from '../shell/reload/use-live-reload';
import { useFrame } from '../shell/use-frame';
import { PageHeader } from '../ui/layout/PageHeader';
import { Notice } from '../ui/Notice';
import { useHydrated } from '../ui/use-hydrated';
import { ContributionList } from './ContributionList';
import { Limits } from './Limits';
import { noteHashes, readNotes } from './notes';
import { checkOwnPart } from './own-standing';
import { OwnContribution } from './OwnContribution';
import { Published } from './Published';
import { RecordCheck } from './RecordCheck';
import styles from './shuffle.module.css';

const REFRESH_MS = 30_000;

export interface ShufflePageData {
  event: Listing;
  shuffle: PublishedShuffle;
  /** Null for a viewer who is not in the event. */
  own: OwnPart | null;
  contributions: Page<ListedContribution>;
}

export function ShufflePage({ event, shuffle, own, contributions }: ShufflePageData): ReactElement {
  const { viewer } = useFrame();
  const { reveal, lost, replaced } = shuffle;
  const reload = useLiveReload(reloadGapMs(event.entries));
  useLobbyNotices(({ tournamentId }) => {
    if (tournamentId === event.id) reload();
  });
  useKeptFresh(reload, reveal || lost ? null : REFRESH_MS);
  useEffect(() => noteHashes(event.id, shuffle), [event.id, shuffle]);

  const check =
    useHydrated() && viewer && own
      ? checkOwnPart(viewer.id, own, shuffle, readNotes(event.id))
      : null;

  return (
    <>
      <PageHeader
        title="Checkable shuffle"
        back={{ to: `/tournaments/${event.id}`, label: event.name }}
      >
        Every deck follows from the room’s secret and the players’ own randomness.
        {!reveal && !lost && ' The hands can be checked here once the event has ended.'}
      </PageHeader>
      {lost && (
        <Notice tone="danger">
          The room lost this event’s secret after the start, so its hands can never be checked. Any
          later ones come from the ordinary shuffle, and folded cards stay private.
        </Notice>
      )}
      {reveal && event.handsArchived && (
        <Notice>
          {HANDS_ARCHIVED} Until then they cannot be checked here. A record that you downloaded
          earlier can still be checked against what is published below.
        </Notice>
      )}
      {replaced && (
        <Notice tone="accent">
          The room lost its first secret before the start and drew another. Only contributions made
          since then count.
        </Notice>
      )}
      <div className={clsx('columns', styles.layout)}>
        <div className="stack">
          {reveal && !event.handsArchived && (
            <RecordCheck
              eventId={event.id}
              shuffle={shuffle}
              reveal={reveal}
              sent={check?.sent ?? null}
            />
          )}
          {own && check && (
            <OwnContribution event={event} shuffle={shuffle} own={own} check={check} />
          )}
          <Published shuffle={shuffle} />
        </div>
        <div className="stack">
          <Limits />
          {shuffle.contributionsHash !== null && (
            <ContributionList eventId={event.id} contributions={contributions} />
          )}
        </div>
      </div>
    </>
  );
}
