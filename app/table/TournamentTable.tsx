import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useDealNews } from '../deals/use-deal-news';
import { Announcer } from './alerts/Announcer';
import type { Sound } from './alerts/sounds';
import { useTableSounds } from './alerts/use-table-sounds';
import { useNews, useToast } from './alerts/use-toast';
import { useWakeLock } from './alerts/use-wake-lock';
import { useChances } from './chances/use-chances';
import { keyOf } from './controls/chips/chip-offer';
import { Controls } from './controls/Controls';
import { useChipQuestion } from './controls/chips/use-chip-question';
import { useProseGuard } from './controls/keys/use-prose-guard';
import { lookOf } from './felt/look';
import type { TableTournament } from './finish/own-result';
import { useFinale } from './finish/use-finale';
import { LiveFelt } from './LiveFelt';
import { EnvelopeMoment } from './moments/EnvelopeMoment';
import { useMoments } from './moments/use-moments';
import { Champions, DealTalks, Finale, FinishModal, usePrefetch } from './on-demand';
import { SidePanel } from './panel/SidePanel';
import { TablePanel } from './panel/TablePanel';
import { usePanel } from './panel/use-panel';
import { useRemarks } from './panel/use-remarks';
import { useFreshFaces } from './people/use-fresh-faces';
import { usePeople } from './people/use-people';
import { usePreferences } from './preferences';
import { RailButtons } from './screen/RailButtons';
import { TableHeader } from './screen/TableHeader';
import { storyOf } from './showdown/story';
import styles from './TournamentTable.module.css';
import { useTablePlay } from './use-table-play';

/** A table waits for its viewer `now` when play stands still for them, and `soon` through a break. */
export type Need = 'now' | 'soon' | null;

interface Props {
  tournament: TableTournament;
  /** Given for a spectator. Without it, this is the viewer's own seat, wherever that moves. */
  watching?: { table: number; onChange: (table: number) => void };
  /** Given for one table among several. */
  tile?: { inFront: boolean; hidden: boolean; onClose: () => void };
  playSound: (sound: Sound) => void;
  /** Told whether the table is waiting for the viewer to act. */
  onAwaited?: (tournamentId: string, need: Need) => void;
}

/** One table, to play at or to watch. It fills its parent, and lays itself out by that size. */
export function TournamentTable(props: Props): ReactElement {
  const { tournament, watching, tile, playSound, onAwaited } = props;
  const { id } = tournament;
  const inFront = tile?.inFront ?? true;
  const [preferences] = usePreferences();
  const [toast, showToast] = useToast();
  const [watchedOnceOut, watchOnceOut] = useState<number | null>(null);
  const [dismissedEntry, setDismissedEntry] = useState<string | null>(null);

  const onWatch = watching?.onChange ?? watchOnceOut;
  const watched = watching?.table ?? watchedOnceOut;
  const play = useTablePlay({ tournament, playing: !watching, watched, onWatch, showToast });
  const { event, view, standing, occupant, turn } = play;
  const question = useChipQuestion(play.offers, Boolean(view?.hand), play.send);
  const awaited = turn.awaited ?? (question && keyOf(question.offer));
  const deal = event?.summary.chop ?? null;
  const talks = deal?.stage === 'talks' ? deal : null;
  const holdsUpPlay =
    turn.awaited !== null ||
    play.offers.some(({ waitingHand }) => waitingHand !== null) ||
    (talks !== null && occupant !== undefined && !play.seat?.willing);
  const need: Need = holdsUpPlay ? 'now' : question && 'soon';
  if (occupant && watchedOnceOut !== null) watchOnceOut(null);
  const remarks = useRemarks(id, view);
  const entries = event?.summary.entries ?? 0;
  const people = usePeople(id, view?.number ?? null, entries);
  useFreshFaces(entries);
  const panel = usePanel(watching ? 'Event' : 'Chat', talks ? `offer ${talks.offer}` : awaited);

  const ambient = preferences.tableSounds && inFront;
  useTableSounds({ tournamentId: id, view, awaited, ambient, play: playSound });
  useNews(play.seat, event, showToast, playSound);
  useDealNews(deal, play, showToast, playSound);
  // New blinds are heard like a call to act, and the other moments like the cards and chips.
  const playAmbient = useCallback(
    (sound: Sound) => {
      if (ambient || sound === 'level') playSound(sound);
    },
    [ambient, playSound],
  );
  const moment = useMoments(id, play, playAmbient);
  const chances = useChances(view?.hand ?? null);
  const finale = useFinale(id, play, playAmbient);
  const [showsPodium, setShowsPodium] = useState(true);
  usePrefetch(view?.hand?.players.some(({ status }) => status === 'all-in') === true);
  useProseGuard();
  useWakeLock(play.seat?.status === 'playing' && play.seat.table !== null);
  useEffect(() => {
    onAwaited?.(id, need);
  }, [id, awaited, need, onAwaited]);

  function sitOut(): void {
    void play.send({ type: 'sit-out' });
    panel.close();
  }
  const onSitOut = occupant?.sittingOut === false ? sitOut : undefined;
  const finish = play.out && standing?.entryId !== dismissedEntry && !finale.crowning && standing;
  const onRail = watching !== undefined || play.out || play.waiting;

  return (
    <section className={styles.frame} aria-label={tile ? `Table: ${tournament.name}` : 'Table'}>
      <div
        className={styles.table}
        {...lookOf(preferences)}
        data-shortcuts={preferences.shortcuts && inFront}
      >
        <TableHeader
          tournament={tournament}
          table={finale.table ?? view}
          entries={finale.entries}
          rank={play.rank}
          unread={people.unread}
          panel={panel}
          toast={toast}
          onSitOut={onSitOut}
          onDismissToast={() => showToast(null)}
        />
        {talks && event ? (
          <DealTalks tournamentId={id} talks={talks} summary={event.summary} play={play} />
        ) : (
          <LiveFelt
            tournamentId={id}
            play={play}
            people={people}
            finale={finale}
            chances={chances}
            moment={moment}
            inFront={inFront}
          />
        )}
        {event?.summary.mystery && (
          <EnvelopeMoment tournamentId={id} view={view} ownTurn={turn.awaited !== null} />
        )}
        {finale.finished && (
          <Finale title={tournament.name} finale={finale} showsPodium={showsPodium && !finish} />
        )}
        <div className={styles.controls}>
          {!tile?.hidden && !talks && (
            <Controls
              tournamentId={id}
              offers={play.offers}
              question={question}
              view={view}
              turn={turn}
              sittingOut={occupant?.sittingOut === true}
              holdUp={play.holdUp}
              remarks={remarks}
              inFront={inFront}
              send={play.send}
              story={
                finale.finished ? (
                  <Champions
                    finale={finale}
                    showsPodium={showsPodium}
                    onToggle={() => setShowsPodium(!showsPodium)}
                  />
                ) : (
                  storyOf(view, chances, preferences.inBigBlinds)
                )
              }
            >
              {onRail && (
                <RailButtons
                  tournamentId={id}
                  play={play}
                  spectator={watching !== undefined}
                  onWatch={onWatch}
                  onResult={() => setDismissedEntry(null)}
                />
              )}
            </Controls>
          )}
        </div>
        <SidePanel panel={panel} unread={people.unread}>
          <TablePanel
            page={panel.page}
            tournament={tournament}
            play={play}
            people={people}
            remarks={remarks}
            onSitOut={onSitOut}
          />
        </SidePanel>
        <Announcer
          view={view}
          remarks={remarks}
          awaited={turn.awaited !== null}
          inFront={inFront}
        />
        {finish && !tile?.hidden && (
          <FinishModal
            key={finish.entryId}
            tournament={tournament}
            standing={finish}
            podium={finale.podium}
            running={play.running}
            onDismiss={() => setDismissedEntry(finish.entryId)}
            onCloseTable={tile?.onClose}
          />
        )}
      </div>
    </section>
  );
}
