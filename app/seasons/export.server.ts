import { fromCents as fromHundredths } from '../../db/cents';
import type { Sql } from '../../db/pool';
import { readWholeLeaderboard } from '../../db/seasons/leaderboard';
import type { Season } from '../../db/seasons/season';
import type { CsvRow } from '../http/csv.server';

/** One row for each player, read at one moment so that no place is there twice. */
export async function* leaderboardRows(sql: Sql, season: Season): AsyncGenerator<CsvRow[]> {
  yield [
    [
      'Place',
      'Player',
      'Points',
      'Events',
      'Wins',
      'Knockouts',
      'Best result',
      'Adjustments',
      'Ticket',
    ],
  ];
  yield (await readWholeLeaderboard(sql, season)).map((row) => [
    row.place,
    row.name,
    fromHundredths(row.points),
    row.played,
    row.wins,
    row.knockouts,
    fromHundredths(row.bestResult),
    fromHundredths(row.adjustment),
    row.qualified ? 'yes' : 'no',
  ]);
}
