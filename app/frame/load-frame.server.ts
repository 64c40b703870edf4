import { readBalance } from '../../db/credits/wallet';
import { hasSeasons } from '../../db/seasons/season';
import { listCurrentSeats } from '../../db/tournaments/seats';
import type { RequestContext } from '../http/context';
import type { Frame } from './use-frame';

export async function loadFrame(context: RequestContext): Promise<Frame> {
  const { sql } = context.db;
  const [viewer, club] = await Promise.all([context.viewer(), context.club()]);
  const [balanceCents, seats] = viewer
    ? await Promise.all([readBalance(sql, viewer.id), listCurrentSeats(sql, viewer.id)])
    : [0, []];
  const { name, timeZone, membersOnly, signUp } = club;
  return {
    viewer,
    club: { name, timeZone, membersOnly, takesSignUps: signUp !== 'invite' },
    hasSeasons: await hasSeasons(sql),
    balanceCents,
    seats: seats.map((seat) => ({ tournamentId: seat.tournamentId, tournamentName: seat.name })),
    origin: await context.origin(),
    now: Date.now(),
  };
}
