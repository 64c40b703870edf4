import { useActionData, useNavigation } from '@remix-run/react';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import type { ClubChange } from '../../club/settings/change';
import { ActionForm } from '../ui/forms/ActionForm';
import { Revision } from '../ui/forms/Revision';
import { SaveButton } from '../ui/forms/SaveButton';

export interface SavedClub {
  saved: ClubChange['type'];
}

interface Props {
  intent: ClubChange['type'];
  /** Of the club's settings, as the page has loaded them. */
  revision: string;
  primary?: boolean;
  children: ReactNode;
}

/** A form for some of the club's settings, which stays open once it is saved. */
export function ClubForm({ intent, revision, primary, children }: Props): ReactElement {
  const answer = useActionData<Partial<SavedClub> | null>();
  const saved = answer?.saved === intent;
  // Once saved, the fields start again from what is in force, with any changes of a colleague's.
  const [openedAt, setOpenedAt] = useState(revision);
  const idle = useNavigation().state === 'idle';
  if (saved && idle && openedAt !== revision) setOpenedAt(revision);
  return (
    <ActionForm editor intent={intent} preventScrollReset>
      <Fragment key={openedAt}>
        <Revision of={openedAt} />
        {children}
      </Fragment>
      <SaveButton saved={saved} primary={primary} />
    </ActionForm>
  );
}
