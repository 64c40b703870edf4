import type { ReactElement } from 'react';
import type { Ticket } from '../../db/credits/tickets';
import type { Cents } from '../../engine/units';
import { Badge } from '../ui/Badge';
import { creditsInWords, formatCredits } from '../ui/format/numbers';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { TextField } from '../ui/forms/Fields';
import { Panel } from '../ui/layout/Panel';
import styles from '../ui/layout/sharing.module.css';

export interface MemberWallet {
  balanceCents: Cents;
  tickets: Ticket[];
  /** New with each load of the page, so that a form sent twice moves credits once. */
  formKey: string;
}

const ADJUSTMENTS = [
  { intent: 'grant', label: 'Give credits', confirmLabel: 'Give them', field: 'Amount' },
  { intent: 'removal', label: 'Remove credits', confirmLabel: 'Remove them', field: 'Amount' },
  {
    intent: 'ticket-grant',
    label: 'Give a ticket',
    confirmLabel: 'Give it',
    field: 'Value',
    hint: 'It pays for any event whose buy-in and fee add up to this.',
  },
];

export function WalletPanel({ balanceCents, tickets, formKey }: MemberWallet): ReactElement {
  const reason = (
    <TextField name="reason" label="Reason" hint="It shows in their statement and in the log." />
  );
  return (
    <Panel title="Wallet">
      <div className="stack">
        <p className={styles.balance}>{creditsInWords(balanceCents)}</p>
        {tickets.map(({ id, valueCents, goodFor }) => (
          <div key={id} className="row">
            <Badge tone="accent">Ticket worth {formatCredits(valueCents)}</Badge>
            {goodFor && <span className="muted small">Only for {goodFor.name}</span>}
            <ConfirmDialog
              variant="quiet"
              label="Take back"
              title="Take this ticket back?"
              confirmLabel="Take it back"
              intent="ticket-removal"
            >
              <input type="hidden" name="ticketId" value={id} />
              {reason}
            </ConfirmDialog>
          </div>
        ))}
        <div className="row">
          {ADJUSTMENTS.map(({ field, hint, ...dialog }) => (
            <ConfirmDialog key={dialog.intent} title={dialog.label} {...dialog}>
              <input type="hidden" name="key" value={formKey} />
              <TextField
                name="amount"
                label={field}
                hint={hint}
                inputMode="decimal"
                autoComplete="off"
              />
              {reason}
            </ConfirmDialog>
          ))}
        </div>
      </div>
    </Panel>
  );
}
