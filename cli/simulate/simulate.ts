import { formatCredits } from '../../engine/credits';
import { plural } from '../../engine/number-words';
import { Simulation } from '../../engine/simulation/simulation';
import { MINUTE_MS, type Cents } from '../../engine/units';
import { inColumns, withCents } from '../prizes/columns';
import { HandsFile } from './hands-file';
import { ProgressBar } from './progress-bar';
import { readSettings, type SimulateOptions } from './settings';

const PLACES_SHOWN = 20;

export async function simulate(options: SimulateOptions): Promise<void> {
  const settings = readSettings(options);
  const file = options.phh === undefined ? null : await HandsFile.create(options.phh);
  const bar = new ProgressBar(process.stderr);
  const simulation = new Simulation(settings);
  try {
    while (!simulation.ended) {
      const hands = simulation.tick();
      if (file && hands.length > 0) await file.add(hands);
      bar.update(() => simulation.summary());
    }
  } finally {
    bar.clear();
    await file?.close();
  }
  console.log(options.json ? asJson(simulation) : asText(simulation));
}

function asJson(simulation: Simulation): string {
  const { entries, handsPlayed, poolCents, bounty, mystery, sale } = simulation.summary();
  const envelopes = mystery?.envelopes?.flatMap(({ cents, count }) =>
    new Array<Cents>(count).fill(cents),
  );
  return JSON.stringify({
    entries,
    hands: handsPlayed,
    prize_pool_cents: poolCents,
    ...(bounty && { bounty_pool_cents: bounty.cents * entries }),
    ...(envelopes && { envelopes_cents: envelopes }),
    ...(sale && { rebuys: sale.rebuys, add_ons: sale.addOns }),
    standings: simulation.standings().map(({ place, player, prizeCents, seatWon, ...extras }) => ({
      place,
      player,
      prize_cents: prizeCents,
      seat_won: seatWon,
      ...(bounty && { bounties_cents: extras.bountiesCents }),
      ...(sale && { rebuys: extras.rebuys, add_ons: extras.addOns }),
    })),
  });
}

function asText(simulation: Simulation): string {
  const { entries, handsPlayed, poolCents, paidPlaces, level, bounty, sale } = simulation.summary();
  const minutes = Math.round(simulation.elapsedMs / MINUTE_MS);
  const rows = simulation
    .standings()
    .slice(0, PLACES_SHOWN)
    .map(({ place, player, prizeCents, seatWon, bountiesCents }) => [
      String(place),
      player,
      prizeCents > 0 ? withCents(prizeCents) : '',
      ...(bounty ? [bountiesCents > 0 ? withCents(bountiesCents) : ''] : []),
      seatWon ? 'seat' : '',
    ]);
  const lines = [
    `${plural(entries, 'entry', 'entries')}, prize pool ${formatCredits(poolCents)}, ` +
      `${plural(paidPlaces, 'place')} paid`,
    ...(bounty ? [`${formatCredits(bounty.cents * entries)} in bounties`] : []),
    ...(sale ? [`${plural(sale.rebuys, 'rebuy')} and ${plural(sale.addOns, 'add-on')}`] : []),
    `${plural(handsPlayed, 'hand')} in ${Math.floor(minutes / 60)} h ${minutes % 60} min, ` +
      `ending at level ${level.level}`,
    '',
    inColumns([['Place', 'Player', 'Prize', ...(bounty ? ['Bounties'] : []), ''], ...rows]),
  ];
  if (entries > rows.length) lines.push('', 'Add --json to list every entry.');
  return lines.join('\n');
}
