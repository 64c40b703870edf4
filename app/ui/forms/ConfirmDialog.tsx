import { useFetcher } from '@remix-run/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { asRefusal } from '../../http/forms/refusal';
import { Button, type ButtonLook } from '../Button';
import { Dialog, DialogButtons } from '../Dialog';
import { ActionForm, SubmitButton } from './ActionForm';

export interface ConfirmDialogProps extends ButtonLook {
  /** On the button that opens the dialog. */
  label: ReactNode;
  title: string;
  confirmLabel: string;
  intent: string;
  /** The route to post to, if not this one. */
  action?: string;
  onToggle?: (open: boolean) => void;
  /** What will happen, and any fields, hidden or not. */
  children?: ReactNode;
}

/** A button that asks before it posts. A refusal shows in the dialog; anything else closes it. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { label, title, wide, onToggle, ...form } = props;
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!open) return;
    onToggle?.(true);
    return () => onToggle?.(false);
  }, [onToggle, open]);
  return (
    <>
      <Button variant={form.variant} wide={wide} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={title}>
        <ConfirmForm {...form} setOpen={setOpen} />
      </Dialog>
    </>
  );
}

function ConfirmForm({
  variant,
  confirmLabel,
  intent,
  action,
  children,
  setOpen,
}: Omit<ConfirmDialogProps, 'label' | 'title'> & { setOpen: (open: boolean) => void }) {
  const fetcher = useFetcher();
  const [sent, setSent] = useState(false);
  if (!sent && fetcher.state !== 'idle') setSent(true);

  const done = sent && fetcher.state === 'idle' && !asRefusal(fetcher.data);
  useEffect(() => {
    if (done) setOpen(false);
  }, [done, setOpen]);

  return (
    <ActionForm fetcher={fetcher} intent={intent} action={action}>
      {children}
      <DialogButtons>
        <Button variant="quiet" onClick={() => setOpen(false)}>
          Not now
        </Button>
        <SubmitButton variant={variant === 'danger' ? 'danger' : 'primary'}>
          {confirmLabel}
        </SubmitButton>
      </DialogButtons>
    </ActionForm>
  );
}
