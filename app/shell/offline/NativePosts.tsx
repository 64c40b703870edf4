import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Dialog, DialogButtons } from '../../ui/Dialog';

/** Holds back a form that the browser posts itself, such as signing out, while it is offline. */
export function NativePosts(): ReactElement | null {
  const [held, setHeld] = useState(false);

  useEffect(() => {
    function hold(event: SubmitEvent): void {
      if (event.defaultPrevented || navigator.onLine) return;
      event.preventDefault();
      // A room on this very machine is reached without a network.
      fetch('/healthz').then(
        () => (event.target as HTMLFormElement).submit(),
        () => setHeld(true),
      );
    }
    window.addEventListener('submit', hold);
    return () => window.removeEventListener('submit', hold);
  }, []);

  if (!held) return null;
  return (
    <Dialog open onClose={() => setHeld(false)} title="You are offline">
      <p>Nothing was done. Try again when you are connected.</p>
      <DialogButtons>
        <Button onClick={() => setHeld(false)}>OK</Button>
      </DialogButtons>
    </Dialog>
  );
}
