import { useMemo, type ReactElement } from 'react';
import type { Reading } from '../../engine/cards/judges';
import type { SeenHand } from '../../engine/history/seen';
import { must } from '../../engine/invariant';
import { Felt } from '../table/felt/Felt';
import { isFinalTable, lookOf } from '../table/felt/look';
import { usePreferences } from '../table/preferences';
import { ActionList, StepText } from './ActionList';
import { PlaybackControls } from './PlaybackControls';
import styles from './Replayer.module.css';
import { stepsOf, tableAt, tableOf } from './steps';
import { usePlayback } from './use-playback';

interface Props {
  hand: SeenHand;
  /** The viewer's hand in words, by the number of board cards. */
  readings: readonly Reading[];
  /** Every hand lies face up from the deal. Otherwise a hand turns up when it did in play. */
  allFaceUp?: boolean;
  /** In the whole event. */
  entries: number;
}

/** Give it the hand's id as its key, so that another hand starts from its deal. */
export function Replayer({ hand, readings, allFaceUp, entries }: Props): ReactElement {
  const steps = useMemo(() => {
    const seats = hand.record.players.map(({ seat }) => seat);
    return stepsOf(hand, allFaceUp ? seats : seats.filter((seat) => seat === hand.viewer));
  }, [hand, allFaceUp]);
  const playback = usePlayback(steps.length - 1);
  const [preferences] = usePreferences();
  const step = must(steps[playback.position]);

  return (
    <div className={styles.replayer} {...lookOf(preferences)}>
      <section aria-label="Table" className={styles.felt}>
        <Felt
          view={tableAt(hand, step, readings[step.view.board.length])}
          viewerSeat={hand.viewer}
          final={isFinalTable(tableOf(hand.record), entries)}
          toAct={step.toAct}
          bigBlind={preferences.inBigBlinds ? step.view.stakes.big : null}
        />
      </section>
      <PlaybackControls playback={playback} />
      <p role="status" className="visually-hidden">
        <StepText step={step} />
      </p>
      <ActionList steps={steps} playback={playback} />
    </div>
  );
}
