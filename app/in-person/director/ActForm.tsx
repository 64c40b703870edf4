import { useFetcher } from '@remix-run/react';
import { clsx } from 'clsx';
import { useContext, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { asRefusal } from '../../http/forms/refusal';
import { Button, type ButtonProps } from '../../ui/Button';
import { ActionForm } from '../../ui/forms/ActionForm';
import { useFormState } from '../../ui/forms/form-state';
import type { SentAct } from '../api/acts';
import styles from './Director.module.css';
import { NightContext } from './night-context';

/**
 * Posts whichever `ActButton` is tapped, with a key and the revision that was on show when it
 * opened. So a second tap, or one after a lost answer, is known for the same act.
 */
export function ActForm({
  onDone,
  children,
}: {
  onDone?: () => void;
  children: ReactNode;
}): ReactElement {
  const directed = useContext(NightContext);
  const revision = directed?.night.revision ?? 0;
  const fetcher = useFetcher();
  const [seen, setSeen] = useState(revision);
  const [key, setKey] = useState('');
  // `randomUUID` is missing over plain HTTP.
  useEffect(() => setKey(crypto.getRandomValues(new Uint32Array(4)).join('-')), []);

  const answer = fetcher.state === 'idle' ? fetcher.data : undefined;
  const handled = useRef<unknown>();
  const open = directed?.open;
  useEffect(() => {
    if (!answer || answer === handled.current) return;
    handled.current = answer;
    const refusal = asRefusal(answer);
    // After a refusal the director has been told, and now sees the page as it is.
    if (refusal) {
      if (!refusal.unanswered) setSeen(revision);
    } else if (onDone) onDone();
    else open?.(null);
  }, [answer, onDone, open, revision]);

  return (
    <ActionForm keyed fetcher={fetcher}>
      <input type="hidden" name="key" value={key} />
      <input type="hidden" name="seen" value={seen} />
      {children}
    </ActionForm>
  );
}

export function ActButton({
  act,
  className,
  ...props
}: ButtonProps & { act: SentAct }): ReactElement {
  const { busy } = useFormState();
  return (
    <Button
      type="submit"
      name="act"
      value={JSON.stringify(act)}
      busy={busy}
      className={clsx(styles.act, className)}
      {...props}
    />
  );
}
