import type { ReactElement } from 'react';
import type { PublishedShuffle, Reveal } from '../../db/shuffle/published';
import type { Known, Verdict } from '../../engine/shuffle/check';
import { HANDS_ARCHIVED } from '../archives/words';
import { Button, buttonClass } from '../ui/Button';
import { formatCount, plural } from '../ui/format/numbers';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { readNotes, type Sent } from './notes';
import styles from './shuffle.module.css';
import { useRecordCheck } from './use-record-check';

interface Props {
  eventId: string;
  shuffle: PublishedShuffle;
  reveal: Reveal;
  /** The viewer's own, as this browser noted it. */
  sent: Sent | null;
}

export function RecordCheck(props: Props): ReactElement {
  const { eventId, reveal } = props;
  const [state, start] = useRecordCheck();
  const url = `/tournaments/${eventId}/shuffle.jsonl`;

  return (
    <Panel title="Check the hands">
      {state === null && (
        <p>
          Your browser works out each deck from the secret, and compares it with the cards that were
          dealt, shown and on the board.
        </p>
      )}
      {state?.type === 'checking' && (
        <label className="small figures">
          {formatCount(state.hands)} of {plural(reveal.hands, 'hand')} checked
          <progress className={styles.progress} value={state.hands} max={reveal.hands || 1} />
        </label>
      )}
      {state?.type === 'unreachable' && (
        <Notice tone="accent">
          The record could not be loaded, so nothing was checked. Try again.
        </Notice>
      )}
      {state?.type === 'archived' && <Notice tone="accent">{HANDS_ARCHIVED}</Notice>}
      {state?.type === 'done' && <Result verdict={state.verdict} />}
      <div className="row">
        <Button
          variant="primary"
          busy={state?.type === 'checking'}
          onClick={() => start({ url, known: knownHere(props) })}
        >
          Check every hand
        </Button>
        <a href={url} download className={buttonClass({})}>
          Download the record
        </a>
      </div>
    </Panel>
  );
}

/** What this browser noted at the time outranks what the room says now. */
function knownHere({ eventId, shuffle, reveal, sent }: Props): Known {
  const notes = readNotes(eventId);
  return {
    eventId,
    commitment: sent?.commitment ?? shuffle.commitment,
    contribution: sent?.value,
    contributionsHash: notes.contributionsHash ?? shuffle.contributionsHash ?? undefined,
    handsHash: notes.handsHash ?? reveal.handsHash,
  };
}

function Result({ verdict }: { verdict: Verdict }): ReactElement {
  const { ok, hands, voidHands, problems, problemCount } = verdict;
  if (ok) {
    return (
      <Notice tone="good">
        <b>Passed: {plural(hands, 'hand')} checked.</b> The secret matches the commitment, every
        card follows from it, and no hand is missing.
        {verdict.envelopes > 0 && ' So does the order of the envelopes.'}
        {voidHands > 0 && ` The end of the event cut ${formatCount(voidHands)} of them short.`}
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="danger">
        <b>Failed: {plural(problemCount, 'problem')} found.</b> Download the record and keep it.
      </Notice>
      <ul aria-label="Problems" className={styles.points}>
        {problems.map((problem, index) => (
          <li key={index}>{problem}</li>
        ))}
        {problemCount > problems.length && (
          <li>And {formatCount(problemCount - problems.length)} more.</li>
        )}
      </ul>
    </>
  );
}
