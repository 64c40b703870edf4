import { useEffect, useState, type ReactElement } from 'react';
import { useLiveReload } from '../../../shell/reload/use-live-reload';
import { useFrame } from '../../../shell/use-frame';
import { chipsFor } from '../../../tournaments/purchase-words';
import { Button } from '../../../ui/Button';
import { creditsInWords, formatChips, formatCredits } from '../../../ui/format/numbers';
import { useSettled } from '../../finish/use-settled';
import styles from './BuyChips.module.css';
import type { ChipOffer } from './chip-offer';
import controls from '../controls.module.css';
import { TimeLeft } from '../clocks/TimeLeft';
import { usePurchase } from './use-purchase';

interface Props {
  tournamentId: string;
  offer: ChipOffer;
}

const RELOAD_GAP_MS = 500;
const NAMES = { rebuy: 'Rebuy', 'add-on': 'Add on' };

/** The question to a player who has no chips left, or who is on the add-on's break. */
export function ChipPrompt(props: Props & { onDecline: () => void }): ReactElement {
  const { tournamentId, offer, onDecline } = props;
  const { buy, busy, problem } = usePurchase(tournamentId, offer);
  const { balanceCents } = useFrame();
  const ready = useSettled('shown');
  const broke = offer.waitingHand !== null;
  const chips = `${formatChips(offer.chips)} chips`;
  const question = broke ? `No chips left. Rebuy ${chips}?` : `${NAMES[offer.kind]} ${chips}?`;
  const short = offer.cents > balanceCents && !busy;
  // A notice can be missed, and a player must not go out for want of credits that they have.
  const reload = useLiveReload(RELOAD_GAP_MS);
  useEffect(() => {
    if (short) reload();
  }, [short, reload]);

  return (
    <div className={styles.prompt} role="group" aria-label={NAMES[offer.kind]}>
      <div className={styles.question}>
        <p role="alert">
          {problem ?? question}
          <small>
            You have {short && 'only '}
            {creditsInWords(balanceCents)}.
          </small>
        </p>
        {offer.endsAt !== null && (
          <TimeLeft
            tournamentId={tournamentId}
            endsAt={offer.endsAt}
            label="Time to decide"
            className={styles.time}
          />
        )}
      </div>
      <div className={styles.answers}>
        <Button disabled={!ready || busy} onClick={onDecline}>
          {broke ? 'Leave' : 'No thanks'}
        </Button>
        <Button variant="primary" disabled={!ready || short} busy={busy} onClick={buy}>
          {NAMES[offer.kind]} for {offer.cents === 0 ? 'free' : formatCredits(offer.cents)}
        </Button>
      </div>
    </div>
  );
}

/** An offer that can wait. It takes a second press, since it may appear under a moving finger. */
export function ChipButton({ tournamentId, offer }: Props): ReactElement {
  const { buy, busy, problem } = usePurchase(tournamentId, offer);
  const [asked, setAsked] = useState(false);
  const ready = useSettled(String(asked));
  const terms = chipsFor(offer.chips, offer.cents);
  return (
    <button
      type="button"
      className={controls.option}
      aria-pressed={asked}
      aria-live="polite"
      disabled={!ready || busy}
      onClick={asked ? buy : () => setAsked(true)}
    >
      {problem ?? `${asked ? 'Press again to buy' : `${NAMES[offer.kind]}:`} ${terms}`}
    </button>
  );
}
