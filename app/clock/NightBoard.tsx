import type { ReactElement } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import type { Ladder } from '../../engine/prizes/plan';
import { tiersOf } from '../../engine/prizes/tiers';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { calledPlayers } from '../in-person/words';
import { useLobbyNotices } from '../shell/live/messages';
import { useKeptFresh } from '../shell/reload/use-kept-fresh';
import { useLiveReload } from '../shell/reload/use-live-reload';
import { useFrame } from '../shell/use-frame';
import { ColourUpCard } from '../structures/chips/ColourUpNote';
import { hasEnded, isFull, isInPlay } from '../tournaments/listing-words';
import { formatCredits, ordinal, plural } from '../ui/format/numbers';
import { PlayerName } from '../ui/PlayerName';
import { QrCode } from '../ui/art/QrCode';
import { BlindClock } from './BlindClock';
import type { StoredNight } from './load-tv.server';
import styles from './NightBoard.module.css';
import { Result, UnconfirmedResult } from './Result';
import { Moves, Seating } from './Seating';
import { useClock } from './use-clock';

const RELOAD_GAP_MS = 1000;
const REFRESH_MS = 30_000;
const PRIZES_SHOWN = 11;

/** The middle of the TV at an in-person event: the door, the draw, the clock, and then the result. */
export function NightBoard(stored: StoredNight): ReactElement {
  const { event } = stored;
  const live = useClock(event.id);
  const clock = isInPlay(event) ? live : null;
  const night = clock?.summary.inPerson;
  const reload = useLiveReload(RELOAD_GAP_MS);
  // Once the clock runs, the socket brings all but the result.
  useLobbyNotices(({ tournamentId }) => tournamentId === event.id && !night?.started && reload());
  useKeptFresh(reload, hasEnded(event) ? null : REFRESH_MS);
  const running = night?.started === true && !night.result;
  const called = night ? calledPlayers(night, clock.playNow) : [];

  return (
    <div className={styles.board} data-running={running}>
      <div className={styles.main}>
        {!night ? (
          <Standby {...stored} />
        ) : night.result ? (
          <UnconfirmedResult night={night} />
        ) : running ? (
          <BlindClock tournamentId={event.id} size="screen" />
        ) : (
          <Seating night={night} tablesAtOnce={4} />
        )}
      </div>
      <div className={styles.left}>
        {clock && !night?.result && (
          <ColourUpCard levels={stored.levels} summary={clock.summary} className={styles.card} />
        )}
        {night && !night.result && <Prizes ladder={night.ladder} summary={clock.summary} />}
        <figure className={styles.qr}>
          <QrCode text={`${useFrame().origin}/tournaments/${event.id}`} />
          <figcaption>{captionOf(event)}</figcaption>
        </figure>
      </div>
      {running && (
        <div className={styles.right}>
          {called.length > 0 ? (
            <Moves players={called} />
          ) : (
            <Seating night={night} tablesAtOnce={2} />
          )}
        </div>
      )}
    </div>
  );
}

function captionOf(event: Listing): string {
  if (event.status === 'cancelled') return 'The event’s page';
  if (hasEnded(event)) return 'The full result';
  if (isInPlay(event)) return 'Follow on your phone';
  return isFull(event) ? 'Join the waiting list' : 'Register on your phone';
}

function Prizes({ ladder, summary }: { ladder: Ladder; summary: Summary }): ReactElement | null {
  const { chop: deal, poolCents } = summary;
  const amounts =
    deal?.stage === 'agreed' ? deal.shares.map(({ cents }) => cents) : ladder.prizesCents;
  const exact = amounts.some((cents) => cents % 100 !== 0);
  const rows: [label: string, figure: string][] =
    deal?.stage === 'agreed'
      ? deal.shares.map(({ player, cents }) => [player.name, formatCredits(cents, { exact })])
      : tiersOf(ladder).map(({ from, to, prizeCents, seat }) => [
          from === to ? ordinal(from) : `${from}–${to}`,
          seat ? 'Seat' : formatCredits(prizeCents, { exact }),
        ]);
  if (deal?.stage === 'agreed' && deal.playForCents > 0)
    rows.push(['To play for', formatCredits(deal.playForCents)]);
  if (rows.length === 0) return null;
  return (
    <section className={styles.card} aria-label="Prizes">
      <h2>
        {deal?.stage === 'agreed' ? (
          'The deal'
        ) : (
          <>
            Prizes <span>{formatCredits(poolCents)}</span>
          </>
        )}
      </h2>
      {rows.slice(0, PRIZES_SHOWN).map(([label, figure]) => (
        <p key={label} className={styles.pair}>
          <bdi>{label}</bdi> <b>{figure}</b>
        </p>
      ))}
    </section>
  );
}

function Standby({ event, standings }: StoredNight): ReactElement {
  if (event.status === 'cancelled') return <h2 className={styles.lead}>The event is cancelled</h2>;
  if (isInPlay(event)) return <h2 className={styles.lead}>One moment…</h2>;
  if (hasEnded(event)) return <Result rows={standings} />;
  return (
    <>
      <h2 className={styles.lead}>
        {event.entries === 0 ? 'Check in at the door' : `${plural(event.entries, 'player')} in`}
      </h2>
      <ul className={styles.arrivals}>
        {standings.map((row) => (
          <li key={row.entryId}>
            <PlayerName player={row} />
          </li>
        ))}
      </ul>
    </>
  );
}
