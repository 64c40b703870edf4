import { useEffect } from 'react';
import type { EventState } from '../../../live/protocol';
import { useTable } from '../../shell/live/state';
import { useJson } from '../use-json';

/** The numbers of the tables in play, loaded only while `wanted`. */
export function useOpenTables(
  tournamentId: string,
  event: EventState | null,
  wanted: boolean,
): number[] | null {
  const path = wanted ? `/tournaments/${tournamentId}/open-tables` : null;
  return useJson<number[]>(
    path,
    `${String(event?.summary.tables)} ${String(event?.summary.state)}`,
  );
}

/** When a watched table breaks, goes where its players went, or else to any table in play. */
export function useFollowOn(
  tournamentId: string,
  table: number | null,
  event: EventState | null,
  watch: (table: number) => void,
): void {
  const { state, inPlay } = useTable(tournamentId, table);
  const stage = event?.summary.state;
  const gone =
    inPlay && state?.closed !== false && (stage === 'running' || stage === 'final_table');

  const move = event?.feed
    .map((item) => item.event)
    .findLast((item) => item.type === 'moved' && item.from === table && item.reason !== 'balance');
  const known = stage === 'final_table' ? 0 : move?.type === 'moved' ? move.to : undefined;
  const open = useOpenTables(tournamentId, event, gone && known === undefined);
  const next = gone ? (known ?? open?.find((other) => other !== table)) : undefined;

  useEffect(() => {
    if (next !== undefined && next !== table) watch(next);
  }, [next, table, watch]);
}
