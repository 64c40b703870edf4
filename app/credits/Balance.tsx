import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Cents } from '../../engine/units';
import { useFrame } from '../shell/use-frame';
import { creditsInWords, formatCredits } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { TextField } from '../ui/forms/Fields';
import { Notice } from '../ui/Notice';
import styles from './wallet.module.css';

interface Props {
  refillCents: Cents;
  /** The top-up that waits for an admin's answer. */
  askedCents: Cents | null;
  /** The last one, if an admin has lately said no to it. */
  declinedCents: Cents | null;
}

export function Balance({ refillCents, askedCents, declinedCents }: Props): ReactElement {
  const { balanceCents } = useFrame();
  const refill = useFetcher();
  return (
    <section aria-label="Balance" className={styles.balance}>
      <div>
        <p className={styles.amount}>
          <b className="figures">{formatCredits(balanceCents)}</b> credits
        </p>
        <p className="small">They are the club’s own. The room takes no payments.</p>
      </div>
      {askedCents !== null && (
        <Notice>You asked for {creditsInWords(askedCents)}. An admin has yet to answer.</Notice>
      )}
      {askedCents === null && declinedCents !== null && (
        <Notice>An admin declined your request for {creditsInWords(declinedCents)}.</Notice>
      )}
      <div className="row">
        {refillCents > 0 && (
          <ActionForm fetcher={refill} intent="refill">
            <SubmitButton>Take a refill of {formatCredits(refillCents)}</SubmitButton>
          </ActionForm>
        )}
        {askedCents === null && (
          <ConfirmDialog
            label="Ask for a top-up"
            title="Ask for a top-up"
            confirmLabel="Ask"
            intent="top-up"
          >
            <TextField
              name="amount"
              label="Credits"
              inputMode="decimal"
              autoComplete="off"
              hint="They arrive as soon as an admin approves."
            />
          </ConfirmDialog>
        )}
      </div>
    </section>
  );
}
