import { useState, type ReactElement } from 'react';
import { useFormState } from './form-state';

/** Sends the revision that the form was opened at, whatever the page has loaded since. */
export function Revision({ of }: { of: string | undefined }): ReactElement | null {
  const [revision, setRevision] = useState(of);
  const answered = useFormState().refusal?.revision;
  if (answered !== undefined && answered !== revision) setRevision(answered);
  return revision === undefined ? null : <input type="hidden" name="revision" value={revision} />;
}

/** For a confirmation: sends the digest of what the page showed when the dialog opened. */
export function Shown({ digest, name = 'shown' }: { digest: string; name?: string }): ReactElement {
  return <input type="hidden" name={name} value={useState(digest)[0]} />;
}
