import type { ReactElement } from 'react';
import { SubmitButton } from './ActionForm';
import { useFormState } from './form-state';

/** `saved` says that the last thing sent from this page was this form, and that it was taken. */
export function SaveButton({
  saved,
  primary,
}: {
  saved: boolean;
  primary?: boolean;
}): ReactElement {
  const { busy } = useFormState();
  return (
    <div className="row">
      <SubmitButton variant={primary ? 'primary' : 'secondary'}>Save</SubmitButton>
      <span role="status" className="muted small">
        {saved && !busy && 'Saved.'}
      </span>
    </div>
  );
}
