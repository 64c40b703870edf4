import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Action, LegalActions } from '../../../engine/hand/hand';
import type { HandView } from '../../../engine/hand/view';
import type { Chips } from '../../../engine/units';
import { formatChips } from '../../ui/format/numbers';
import { amountsIn } from '../felt/amounts';
import { useSettled } from '../finish/use-settled';
import type { Preferences } from '../preferences';
import { parseAmount, sizingOf, startingSize, type Sizing } from './sizing/bet-sizes';
import { BetSizer } from './sizing/BetSizer';
import styles from './controls.module.css';
import { usePlayKeys } from './keys/use-play-keys';
import { useUndoOnProse } from './keys/use-prose-guard';
import { useShortcuts } from './keys/use-shortcuts';

interface Props {
  hand: HandView;
  legal: LegalActions;
  preferences: Preferences;
  /** Of several tables, this is the one that the keyboard plays. */
  inFront: boolean;
  act: (action: Action) => void;
}

/** One turn's buttons: give each turn its own key. Each action has its own place, taken or not. */
export function TurnControls({ hand, legal, preferences, inFront, act }: Props): ReactElement {
  const { inBigBlinds, betSizes } = preferences;
  const bigBlind = inBigBlinds ? hand.stakes.big : null;
  const amount = amountsIn(bigBlind, formatChips);
  const sizing = useMemo(() => sizingOf(hand, legal), [hand, legal]);
  const [choice, setChoice] = useState<Chips | string>(sizing ? startingSize(sizing, betSizes) : 0);
  useUndoOnProse(choice, setChoice);
  const [doubtingFold, setDoubtingFold] = useState(false);
  // A key struck twice must not reach the next table in line.
  const shortcuts = useSettled(String(inFront)) && inFront && preferences.shortcuts;
  const ready = useSettled('shown');

  const to = sizing && chosenAmount(choice, sizing, bigBlind);
  const free = legal.call === 0;
  const callsAllIn = hand.players.some((p) => p.seat === legal.seat && p.stack === legal.call);

  const fold = (): void => act({ type: 'fold' });
  const askToFold = free ? () => setDoubtingFold(true) : fold;
  const call = (): void => act({ type: free ? 'check' : 'call' });
  const raise = (): void => {
    if (to !== null && ready) act({ type: 'raise', to });
  };
  const mustAsk = free && !doubtingFold;
  usePlayKeys(shortcuts, { c: call, r: raise, ...(!mustAsk && { f: fold }) });
  useShortcuts(shortcuts, {
    ...(mustAsk && { f: askToFold }),
    escape: () => setDoubtingFold(false),
  });

  // The group and not a button, so that a stray Enter does nothing.
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (inFront && document.activeElement === document.body) group.current?.focus();
  }, [inFront]);

  return (
    <div ref={group} className={styles.rows} role="group" aria-label="Your turn" tabIndex={-1}>
      <div className={styles.bottom}>
        <button
          type="button"
          className={styles.fold}
          aria-keyshortcuts="F"
          disabled={!ready}
          onClick={askToFold}
        >
          Fold
        </button>
        <button
          type="button"
          className={styles.call}
          aria-keyshortcuts="C"
          disabled={!ready}
          onClick={call}
        >
          {free ? (
            'Check'
          ) : (
            <Priced verb={callsAllIn ? 'Call all-in' : 'Call'} price={amount(legal.call)} />
          )}
        </button>
        {sizing && (
          <button
            type="button"
            className={styles.raise}
            aria-keyshortcuts="R"
            disabled={!ready || to === null}
            onClick={raise}
          >
            <Priced verb={raiseVerb(sizing, to)} price={amount(to ?? sizing.min)} />
          </button>
        )}
      </div>
      {doubtingFold && (
        <div className={styles.warning} role="alert">
          <p>You can check for free.</p>
          <div>
            <button type="button" className={styles.option} onClick={fold}>
              Fold anyway
            </button>
            <button type="button" className={styles.option} onClick={() => setDoubtingFold(false)}>
              Keep my hand
            </button>
          </div>
        </div>
      )}
      {sizing && sizing.min < sizing.max && !doubtingFold && (
        <BetSizer
          sizing={sizing}
          sizes={betSizes}
          to={to}
          draft={typeof choice === 'string' ? choice : null}
          inBigBlinds={inBigBlinds}
          shortcuts={shortcuts}
          ready={ready}
          onChoose={setChoice}
          onType={setChoice}
          onEnter={raise}
        />
      )}
    </div>
  );
}

/** More than is allowed means the most, and the button says so. Less than the minimum is no bet. */
function chosenAmount(
  choice: Chips | string,
  sizing: Sizing,
  bigBlind: Chips | null,
): Chips | null {
  const to = typeof choice === 'string' ? parseAmount(choice, bigBlind) : choice;
  return to === null || to < sizing.min ? null : Math.min(to, sizing.max);
}

function raiseVerb(sizing: Sizing, to: Chips | null): string {
  if (to === null) return 'Minimum';
  if (to === sizing.max && sizing.maxIsAllIn) return 'All-in';
  return sizing.facing === 0 ? 'Bet' : 'Raise to';
}

function Priced({ verb, price }: { verb: string; price: string }): ReactElement {
  return (
    <>
      <small>{verb}</small> {price}
    </>
  );
}
