import { useEffect, useRef, type ReactElement } from 'react';
import { RemarkText } from '../table/panel/RemarkText';
import styles from './Replayer.module.css';
import type { ReplayStep } from './steps';
import type { Playback } from './use-playback';

interface Props {
  steps: readonly ReplayStep[];
  playback: Playback;
}

/** The whole hand in writing. A line is also a way to its step. */
export function ActionList({ steps, playback: { position, goTo } }: Props): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which on a phone would scroll the table out of sight.
    const line = list.current?.querySelector<HTMLElement>('[aria-current=step]');
    if (line) list.current?.scrollTo(0, line.offsetTop - list.current.clientHeight / 2);
  }, [position]);

  return (
    <ol ref={list} aria-label="Action" className={styles.actions}>
      {steps.map((step, index) => (
        <li key={index} data-street={step.opensStreet}>
          <button
            type="button"
            aria-current={index === position ? 'step' : undefined}
            data-ahead={index > position}
            onClick={() => goTo(index)}
          >
            <StepText step={step} />
          </button>
        </li>
      ))}
    </ol>
  );
}

export function StepText({ step }: { step: ReplayStep }): ReactElement {
  return (
    <>
      {step.remarks.map((remark, index) => (
        <span key={index} className={styles.remark}>
          <RemarkText remark={remark} />
        </span>
      ))}
    </>
  );
}
