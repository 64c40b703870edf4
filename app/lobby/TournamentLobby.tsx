import type { ReactElement } from 'react';
import type { Result } from '../../db/members/results';
import { useLobbyNotices } from '../shell/live/messages';
import { reloadGapMs } from '../shell/reload/reload-gap';
import { useKeptFresh } from '../shell/reload/use-kept-fresh';
import { useLiveReload } from '../shell/reload/use-live-reload';
import { hasEnded } from '../tournaments/listing-words';
import { ClubHome } from './home/ClubHome';
import { MissedResult } from './MissedResult';
import { Schedule, type ScheduleProps } from './Schedule';

/** Levels and bust-outs bring no notice to the lobby. */
const REFRESH_MS = 20_000;

export interface LobbyPage extends ScheduleProps {
  /** The viewer's latest finish, if it is recent. */
  lastResult: Result | null;
}

export function TournamentLobby({ lastResult, ...page }: LobbyPage): ReactElement {
  const { rows, home } = page;
  const largest = Math.max(0, ...rows.filter((row) => !hasEnded(row)).map((row) => row.entries));
  const reload = useLiveReload(reloadGapMs(largest));
  useLobbyNotices(reload);
  useKeptFresh(reload, REFRESH_MS);

  // The schedule keeps its place in the tree, so that a search keeps the focus as the rest goes.
  return (
    <>
      <h1 className="visually-hidden">Lobby</h1>
      {lastResult && <MissedResult key={lastResult.entryId} result={lastResult} />}
      <ClubHome home={home} empty={rows.length === 0} reload={reload}>
        <Schedule {...page} />
      </ClubHome>
    </>
  );
}
