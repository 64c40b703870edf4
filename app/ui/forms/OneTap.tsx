import { useFetcher } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import type { ButtonLook } from '../Button';
import { ActionForm, SubmitButton } from './ActionForm';

export interface OneTapProps extends ButtonLook {
  intent: string;
  /** The route to post to, if not this one. */
  action?: string;
  /** Sent as the field `id`. */
  id?: string;
  /** Its name for screen readers, where a list has many with the same words. */
  label?: string;
  children: ReactNode;
}

/** A button that posts at once, for what is easily put right again. */
export function OneTap({
  intent,
  action,
  id,
  label,
  variant = 'secondary',
  children,
}: OneTapProps): ReactElement {
  return (
    <ActionForm fetcher={useFetcher()} intent={intent} action={action}>
      {id && <input type="hidden" name="id" value={id} />}
      <SubmitButton variant={variant} aria-label={label}>
        {children}
      </SubmitButton>
    </ActionForm>
  );
}
