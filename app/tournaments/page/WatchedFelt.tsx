import type { ReactElement } from 'react';
import { useEvent, useTable } from '../../shell/live/state';
import { Felt } from '../../table/felt/Felt';
import { isFinalTable, lookOf } from '../../table/felt/look';
import { usePreferences } from '../../table/preferences';

export default function WatchedFelt(props: { tournamentId: string; table: number }): ReactElement {
  const view = useTable(props.tournamentId, props.table).state;
  const entries = useEvent(props.tournamentId).state?.summary.entries ?? 0;
  const [preferences] = usePreferences();
  if (!view) return <p className="muted">Waiting for the dealer…</p>;
  return (
    <div {...lookOf(preferences)} style={{ placeSelf: 'stretch' }}>
      <Felt view={view} viewerSeat={null} final={isFinalTable(view, entries)} />
    </div>
  );
}
