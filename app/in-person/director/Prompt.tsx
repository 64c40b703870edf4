/** What the room has to say to the director. */
import { useState, type ReactElement } from 'react';
import { usePlayClock } from '../../shell/live/clocks';
import { useEvent } from '../../shell/live/state';
import { useTick } from '../../table/use-tick';
import { FeedSentence } from '../../tournaments/feed/Feed';
import { PAUSE_SENTENCES } from '../../tournaments/feed/feed-sentence';
import { Button } from '../../ui/Button';
import { tableInWords } from '../../ui/format/numbers';
import { Notice } from '../../ui/Notice';
import { calledPlayers, playersAtTable, seatTitle, type Seated } from '../words';
import styles from './Director.module.css';
import { useNight, type DirectedNight } from './night-context';

/** The one step that is due, unless that is to balance the tables. */
export function promptLabel({ night }: DirectedNight): string | null {
  const { result, due, started } = night;
  if (result) return 'Confirm the result';
  if (due?.type === 'break-table') return `Break ${tableInWords(due.table)}`;
  if (due?.type === 'final-table') return 'Form the final table';
  return started ? null : 'Start the clock';
}

export function Prompt(): ReactElement {
  const directed = useNight();
  const { night, open } = directed;
  const { due } = night;
  const label = promptLabel(directed);
  return (
    <>
      {due?.type === 'balance' && (
        <section className={styles.prompt} aria-label="Balance the tables">
          <p>
            <b>One player moves to {tableInWords(due.to)}.</b> Who is next in the big blind at{' '}
            {tableInWords(due.from)}?
          </p>
          <div className={styles.picks}>
            {playersAtTable(night, due.from).map(({ entryId, name }) => (
              <Button key={entryId} onClick={() => open({ sheet: 'balance', entryId, to: due.to })}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </section>
      )}
      {label && (
        <Button
          variant="primary"
          className={styles.act}
          onClick={() => open({ sheet: 'prompt', label })}
        >
          {label}
        </Button>
      )}
    </>
  );
}

/** The moves to call out, as the TV shows them, until the director has. */
export function Calls(): ReactElement | null {
  const { event, night } = useNight();
  const [calledOut, setCalledOut] = useState<string[]>([]);
  useTick(5000);
  const lineOf = (entry: Seated): string => `${entry.entryId} ${seatTitle(entry)}`;
  const all = calledPlayers(night, usePlayClock(event.id)());
  const called = all.filter((entry) => !calledOut.includes(lineOf(entry)));
  if (called.length === 0) return null;
  return (
    <section className={styles.calls} aria-label="Moves">
      <div aria-live="polite" tabIndex={0}>
        {called.map((entry) => (
          <p key={entry.entryId}>
            <bdi>{entry.name}</bdi> <b>{seatTitle(entry)}</b>
          </p>
        ))}
      </div>
      <Button onClick={() => setCalledOut(all.map(lineOf))}>Told</Button>
    </section>
  );
}

/** What became of the clock while the room was away, until the director has read it. */
export function OutageNotice(): ReactElement | null {
  const { event, summary } = useNight();
  const [readNumber, setRead] = useState(0);
  const outage = useEvent(event.id).state?.feed.findLast((item) => item.event.type === 'outage');
  if (summary.pause === 'error') return <Notice tone="danger">{PAUSE_SENTENCES.error}</Notice>;
  if (!outage || outage.number === readNumber) return null;
  return (
    <Notice tone="accent" action={<Button onClick={() => setRead(outage.number)}>OK</Button>}>
      <FeedSentence event={outage.event} /> To change it, tap More.
    </Notice>
  );
}
