import type { ReactElement } from 'react';
import type { AiredHand, Broadcast, Leader } from '../../db/broadcast/read';
import type { HandRecord } from '../../engine/history/record';
import { finalView } from '../../engine/history/seen';
import { must } from '../../engine/invariant';
import type { Seat } from '../../engine/units';
import { tableAt, tableOf } from '../hands/steps';
import { useFrame } from '../shell/use-frame';
import { Felt } from '../table/felt/Felt';
import { HOUSE_LOOK, isFinalTable, lookOf, tableName } from '../table/felt/look';
import { formatBlinds, formatChips, formatCount, formatCredits } from '../ui/format/numbers';
import { formatClock } from '../ui/format/time';
import { PlayerName } from '../ui/PlayerName';
import styles from './BroadcastScreen.module.css';
import { Contenders } from './Contenders';
import { useProgramme, type Programme } from './use-programme';
import { DELAY_WORDS } from './words';

export interface BroadcastPage {
  event: { id: string; name: string };
  first: Broadcast;
}

/** A 16:9 picture with nothing to click, for a streaming program's browser source. */
export function BroadcastScreen({ event, first }: BroadcastPage): ReactElement {
  const programme = useProgramme(event.id, first);
  const { aired, step, decided } = programme;
  const { club } = useFrame();
  const table = aired && tableName(tableOf(aired.hand.record), aired.scene.entries);
  const caption = captionOf(programme);
  return (
    <main className={styles.screen}>
      <div className={styles.picture} {...lookOf({ ...HOUSE_LOOK, fourColour: true })}>
        <header className={styles.title}>
          <h1>{event.name}</h1>
          <p>
            {club.name}
            {aired &&
              `${table ? ` · ${table}` : ''} · Hand ${formatCount(aired.hand.record.number)}`}
          </p>
        </header>
        {aired && step ? (
          <>
            <section aria-label="Table" className={styles.felt}>
              <Felt
                view={tableAt(aired.hand, step)}
                viewerSeat={null}
                toAct={step.toAct}
                final={isFinalTable(tableOf(aired.hand.record), aired.scene.entries)}
              />
            </section>
            <Contenders record={aired.hand.record} view={step.view} />
            <div className={styles.side}>
              <LevelClock aired={aired} progress={programme.progress} />
              <Leaders
                leaders={decided ? aired.leaders : (aired.leadersBefore ?? dealtIn(aired))}
              />
            </div>
            {caption && <p className={styles.caption}>{caption}</p>}
          </>
        ) : (
          <p className={styles.holding}>{caption ?? 'The broadcast begins shortly'}</p>
        )}
        <p className={styles.delay}>Delayed by at least {DELAY_WORDS}</p>
      </div>
    </main>
  );
}

function captionOf({ state, aired, waiting }: Programme): string | null {
  if (!waiting) return null;
  if (state === 'over') return 'The event is over';
  if (state === 'paused') return 'Play is paused';
  return aired?.scene.onBreak ? 'On a break' : null;
}

/** Before the first featured hand has ended, only its own table's stacks are known. */
function dealtIn({ hand: { record } }: AiredHand): Leader[] {
  return record.players
    .map((player, index) => ({ ...player, stack: must(record.setup.players[index]).stack }))
    .sort((a, b) => b.stack - a.stack);
}

function LevelClock({
  aired: { hand, scene },
  progress,
}: {
  aired: AiredHand;
  progress: number;
}): ReactElement {
  return (
    <section aria-label="Clock" className={styles.clock}>
      <h2>Level {hand.record.level}</h2>
      <p className={styles.time}>
        {formatClock(scene.levelRemainingMs - progress * scene.durationMs)}
      </p>
      <p className={styles.blinds}>{formatBlinds(hand.record.setup.stakes)}</p>
      <dl>
        <dt>Next</dt>
        <dd>{formatBlinds(scene.next)}</dd>
        <dt>Prize pool</dt>
        <dd>{formatCredits(scene.poolCents)}</dd>
        <dt>Players</dt>
        <dd>
          {formatCount(scene.playersLeft + (progress < 1 ? bustedIn(hand.record) : 0))} of{' '}
          {formatCount(scene.entries)}
        </dd>
      </dl>
    </section>
  );
}

/** The count is from the hand's end, and must not give that away. */
function bustedIn(record: HandRecord): number {
  const rebought = (seat: Seat) => record.purchases?.some((bought) => bought.seat === seat);
  return finalView(record).players.filter(({ seat, stack }) => stack === 0 && !rebought(seat))
    .length;
}

function Leaders({ leaders }: { leaders: Leader[] }): ReactElement {
  return (
    <section aria-label="Standings" className={styles.leaders}>
      <h2>Standings</h2>
      <ol>
        {leaders.map(({ playerId, name, stack }, index) => (
          <li key={playerId + String(index)}>
            <span>{leaders.findIndex((leader) => leader.stack === stack) + 1}</span>
            <PlayerName player={{ playerId, name, bot: false }} />
            <b>{formatChips(stack)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
