import type { ReactElement } from 'react';
import { Button } from '../ui/Button';
import { plural } from '../ui/format/numbers';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';

export function CopyPanel({ inPlay }: { inPlay: number }): ReactElement {
  return (
    <Panel title="Your own copy">
      <form method="post" action="/admin/backups/copy" className="stack">
        <p>
          It has the accounts, credits, tournaments, results and hand histories. Keep it secret, as
          it holds the members’ addresses and password hashes.
        </p>
        <p className="muted">
          It lacks the room’s key, so it shows no face-down card. After restoring it, everybody
          signs in again, and old hands keep only the cards that were shown.
        </p>
        {inPlay > 0 && (
          <Notice tone="accent">
            {plural(inPlay, 'tournament is', 'tournaments are')} in play. Restoring a copy made now
            voids the hands being dealt, and play goes on from their starting stacks.
          </Notice>
        )}
        <div>
          <Button type="submit" variant="primary">
            Download a copy
          </Button>
        </div>
      </form>
    </Panel>
  );
}
