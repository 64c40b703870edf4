import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { BroadcastPanel } from '../../broadcast/BroadcastNotes';
import { EventChat } from '../../chat/EventChat';
import { StackWorth } from '../../deals/StackWorth';
import { EntryPanel } from '../../entries/EntryPanel';
import { ListingGroup } from '../../lobby/ListingGroup';
import { ShufflePanel } from '../../shuffle/ShufflePanel';
import { CursorPager } from '../../ui/layout/CursorPager';
import { EmptyState } from '../../ui/layout/EmptyState';
import { Panel } from '../../ui/layout/Panel';
import { Tabs } from '../../ui/layout/Tabs';
import { Feed } from '../feed/Feed';
import { mergeFeed } from '../feed/merge-feed';
import { isInPlay } from '../listing-words';
import { Envelopes } from '../stages/Envelopes';
import { Flights } from '../stages/Flights';
import { Rounds } from '../stages/Rounds';
import { ExpectedLadder } from '../tabs/ExpectedLadder';
import { PayoutStructure } from '../tabs/PayoutStructure';
import { Standings } from '../tabs/Standings';
import { StructureTab } from '../tabs/StructureTab';
import { TableGrid } from '../tabs/TableGrid';
import { LATEST_FEED_ITEMS, type EventDetails, type EventPage, type TabName } from './event-page';
import { EventHeader } from './EventHeader';
import { EventNotice } from './EventNotice';
import { EventStats } from './EventStats';
import { ExtrasPanel } from './ExtrasPanel';
import { FeaturedTable } from './FeaturedTable';
import styles from './TournamentDetail.module.css';
import { useLiveEvent, type LiveEvent } from './use-live-event';

const TIERS_AT_THE_SIDE = 5;

export function TournamentDetail(page: EventPage): ReactElement {
  const live = useLiveEvent(page.event);
  const { event } = live;
  const { name: tab } = page.tab;
  const latest = mergeFeed(page.latestFeed, live.feed).slice(0, LATEST_FEED_ITEMS);
  const more = (name: TabName, label: string) => (
    <Link to={`?tab=${name}`} className={styles.more} preventScrollReset>
      {label}
    </Link>
  );

  return (
    <>
      <EventHeader event={event} seasons={page.seasons} podium={page.podium} />
      {/* The podium shows the same, but only this is announced. */}
      <div className={page.podium ? 'visually-hidden' : styles.notice}>
        <EventNotice {...live} latestFeed={latest} />
      </div>
      <div className={styles.layout}>
        <div className={styles.stats}>
          <EventStats {...live} />
        </div>
        <div className={styles.side}>
          <div className={styles.entry}>
            <EntryPanel {...page} event={event} />
          </div>
          {tab !== 'prizes' && page.expected && (
            <ExpectedLadder
              expected={page.expected}
              limit={TIERS_AT_THE_SIDE}
              className={styles.latest}
            />
          )}
          {tab !== 'prizes' &&
            !page.expected &&
            event.tiers.length > 0 &&
            event.status !== 'cancelled' && (
              <Panel
                title="Prizes"
                flush
                actions={more('prizes', 'All prizes')}
                className={styles.prizes}
              >
                <PayoutStructure event={event} limit={TIERS_AT_THE_SIDE} />
              </Panel>
            )}
          {event.bounty.kind === 'mystery' && event.status !== 'cancelled' && (
            <Panel title="Mystery bounties">
              <Envelopes
                tiers={live.summary?.mystery?.envelopes ?? event.envelopes}
                poolCents={event.bounty.cents * event.entries}
                players={event.bounty.players}
                inFlights={event.days !== null}
              />
            </Panel>
          )}
          {event.streamable && (
            <BroadcastPanel
              eventId={event.id}
              archived={event.handsArchived}
              className={styles.latest}
            />
          )}
          {event.shuffle && (
            <ShufflePanel
              eventId={event.id}
              shuffle={event.shuffle}
              registered={event.mine === 'waiting'}
              className={styles.latest}
            />
          )}
          {tab !== 'feed' && latest.length > 0 && (
            <Panel
              title="Latest"
              flush
              actions={more('feed', 'All news')}
              className={styles.latest}
            >
              <Feed items={latest} />
            </Panel>
          )}
        </div>
        <div className={styles.main}>
          {event.description && (
            <p className={`typed ${styles.description}`}>{event.description}</p>
          )}
          {page.featuredTable !== null && event.mine !== 'playing' && (
            <FeaturedTable tournamentId={event.id} table={page.featuredTable} />
          )}
          {event.format === 'shootout' && <Rounds event={event} tables={page.roundTables} />}
          {event.days && <Flights event={event} days={event.days} {...page.flights} />}
          <Tabs
            label="Sections"
            tabs={tabsOf(event).map(([name, label]) => ({
              to: name === 'players' ? '.' : `?tab=${name}`,
              label,
              current: name === tab,
            }))}
          />
          <TabBody page={page} live={live} />
        </div>
      </div>
    </>
  );
}

function tabsOf(event: EventDetails): [TabName, string][] {
  const players = isInPlay(event) ? 'Standings' : event.startedAt === null ? 'Players' : 'Results';
  const tabs: [TabName, string | false][] = [
    ['players', players],
    ['tables', isInPlay(event) && 'Tables'],
    ['prizes', 'Prizes'],
    ['structure', 'Structure'],
    ['feed', 'Feed'],
    ['chat', !event.practice && 'Chat'],
    ['satellites', event.satellites.length > 0 && 'Satellites'],
  ];
  return tabs.filter((tab): tab is [TabName, string] => tab[1] !== false);
}

function TabBody({ page, live }: { page: EventPage; live: LiveEvent }): ReactElement {
  const { tab, ownEntries } = page;
  const { event } = live;
  switch (tab.name) {
    case 'players':
      return <Standings event={event} own={ownEntries[0]} points={page.points} {...tab} />;
    case 'tables':
      return <TableGrid event={event} tables={tab.tables} />;
    case 'prizes':
      return (
        <>
          {isInPlay(event) && <StackWorth tournamentId={event.id} />}
          {page.expected && <ExpectedLadder expected={page.expected} />}
          <Panel flush title={page.expected ? 'With the entries so far' : undefined}>
            <PayoutStructure event={event} />
          </Panel>
          <ExtrasPanel event={event} />
        </>
      );
    case 'structure':
      return <StructureTab event={event} />;
    case 'chat':
      return (
        <EventChat
          key={event.id}
          tournamentId={event.id}
          entered={ownEntries.length > 0}
          entries={event.entries}
        />
      );
    case 'satellites':
      return <ListingGroup title="Win a seat in this tournament" events={event.satellites} />;
    case 'feed': {
      const items = tab.latest ? mergeFeed(tab.feed.rows, live.feed) : tab.feed.rows;
      const oldest = items.at(-1)?.number ?? 1;
      return (
        <Panel flush>
          {items.length > 0 ? (
            <Feed items={items} />
          ) : (
            <EmptyState title="Nothing has happened yet">
              Levels, table moves and bust-outs appear here as they happen, and stay.
            </EmptyState>
          )}
          <CursorPager next={oldest > 1 ? oldest : null} />
        </Panel>
      );
    }
  }
}
