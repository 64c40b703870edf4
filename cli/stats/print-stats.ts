import { plural } from '../../engine/number-words';
import { addSlice, emptyBreakdown, type Breakdown } from '../../engine/stats/breakdown';
import { breakdownJson } from '../../engine/stats/published';
import { FIGURES, shareOf, type Figure } from '../../engine/stats/tally';
import { countPhh } from '../../files/hands/phh/count';
import { printProblem } from '../print-line';
import { printable } from '../printable';
import { inColumns } from '../prizes/columns';
import { readHistoryFile } from '../replay/history-file';

const HEADINGS: Record<Figure, string> = {
  vpip: 'VPIP',
  pfr: 'PFR',
  threeBet: '3-bet',
  continuationBet: 'C-bet',
  aggression: 'Aggression',
  wentToShowdown: 'Showdown',
  wonAtShowdown: 'Won there',
};

/** Prints the figures of the hands that can be read, and says whether that was all of them. */
export async function printStats(paths: string[], { json }: { json?: true }): Promise<boolean> {
  const byName = new Map<string, Breakdown>();
  let [hands, refused] = [0, 0];
  for (const path of paths) {
    for await (const entry of readHistoryFile(path)) {
      const hand = 'error' in entry ? entry : countPhh(entry.fields);
      if ('error' in hand) {
        refused++;
        await printProblem(
          printable(`${path}${entry.name === null ? '' : `, hand ${entry.name}`}: ${hand.error}`),
        );
        continue;
      }
      hands++;
      for (const player of hand.players) {
        byName.set(player.name, addSlice(byName.get(player.name) ?? emptyBreakdown(), player));
      }
    }
  }

  const players = [...byName].sort(
    ([a, one], [b, other]) => other.all.hands - one.all.hands || (a < b ? -1 : 1),
  );
  if (json) {
    const listed = players.map(([name, breakdown]) => ({ name, ...breakdownJson(breakdown) }));
    console.log(JSON.stringify({ hands, refused, players: listed }));
  } else {
    if (players.length > 0) console.log(`${table(players)}\n`);
    console.log(
      `${plural(hands, 'hand')} counted${refused > 0 ? `, and ${refused} refused` : ''}.`,
    );
  }
  return refused === 0;
}

function table(players: [string, Breakdown][]): string {
  const figures = Object.keys(HEADINGS) as Figure[];
  const whole = (amount: number): string => (Math.round(amount) || 0).toLocaleString('en');
  const rows = players.map(([name, { all }]) => [
    printable(name),
    whole(all.hands),
    ...figures.map((figure) => {
      const { times, chances } = shareOf(all, figure);
      const sample = FIGURES[figure][1] === 'hands' ? '' : ` of ${whole(chances)}`;
      return chances === 0 ? '-' : `${whole((100 * times) / chances)}%${sample}`;
    }),
    whole(all.chipsWon),
    whole(all.chipsExpected),
  ]);
  return inColumns([['Player', 'Hands', ...Object.values(HEADINGS), 'Chips', 'Expected'], ...rows]);
}
