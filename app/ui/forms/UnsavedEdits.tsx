import { useBeforeUnload, useBlocker } from '@remix-run/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../Button';
import { Dialog, DialogButtons } from '../Dialog';
import { EditorsContext, type IsEdited } from './use-unsaved-edits';

/** Asks before leaving a page whose editors hold changes. The router allows one blocker for all. */
export function UnsavedEdits({ children }: { children: ReactNode }): ReactElement {
  const [editors, setEditors] = useState<IsEdited[]>([]);
  return (
    <EditorsContext.Provider value={setEditors}>
      {children}
      {editors.length > 0 && <Question isEdited={() => editors.some((isEdited) => isEdited())} />}
    </EditorsContext.Provider>
  );
}

function Question({ isEdited }: { isEdited: IsEdited }): ReactElement {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && isEdited(),
  );
  useBeforeUnload((event) => {
    if (isEdited()) event.preventDefault();
  });
  const stay = (): void => blocker.reset?.();
  return (
    <Dialog open={blocker.state === 'blocked'} onClose={stay} title="Leave without saving?">
      <p>Your changes on this page would be lost.</p>
      <DialogButtons>
        <Button onClick={stay}>Keep editing</Button>
        <Button variant="danger" onClick={() => blocker.proceed?.()}>
          Leave
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
