import type { Command } from 'commander';
import { formatCredits } from '../../engine/credits';
import { plural } from '../../engine/number-words';
import { buildLadder } from '../../engine/prizes/ladder';
import type { Ladder } from '../../engine/prizes/plan';
import { tiersOf } from '../../engine/prizes/tiers';
import type { Cents } from '../../engine/units';
import { inColumns, withCents } from '../prizes/columns';
import { countablePool, creditsFlag, MAX_ENTRIES, wholeFlag } from '../prizes/flags';

interface PayoutsOptions {
  entries: string;
  buyIn: string;
  guarantee: string;
  json?: true;
}

export function addPayoutsCommand(program: Command): void {
  program
    .command('payouts')
    .description('show the standard prize ladder for a field')
    .requiredOption('--entries <number>', 'the size of the field, from 2 to 300000')
    .requiredOption('--buy-in <credits>', 'what each entry adds to the pool, or 0 for a freeroll')
    .option('--guarantee <credits>', 'the least that the pool will be', '0')
    .option('--json', 'print the pool and every prize in cents, as JSON')
    .action(printPayouts);
}

function printPayouts(options: PayoutsOptions): void {
  const entries = wholeFlag('--entries', options.entries, 2, MAX_ENTRIES);
  const buyInCents = creditsFlag('--buy-in', options.buyIn);
  const guaranteeCents = creditsFlag('--guarantee', options.guarantee);
  const poolCents = countablePool({ buyInCents, guaranteeCents }, entries);
  const ladder = buildLadder({ kind: 'standard' }, entries, poolCents);

  if (options.json) {
    console.log(JSON.stringify({ prize_pool_cents: poolCents, prizes_cents: ladder.prizesCents }));
    return;
  }
  const overlayCents = poolCents - buyInCents * entries;
  const overlay = overlayCents > 0 ? ` (overlay ${formatCredits(overlayCents)})` : '';
  const paid = plural(ladder.prizesCents.length, 'place');
  const field = plural(entries, 'entry', 'entries');
  console.log(`${field}, prize pool ${formatCredits(poolCents)}${overlay}, ${paid} paid`);
  if (poolCents > 0) console.log(`\n${ladderTable(ladder, poolCents)}`);
}

function ladderTable(ladder: Ladder, poolCents: Cents): string {
  const rows = tiersOf(ladder).map(({ from, to, prizeCents }) => [
    from === to ? `${from}` : `${from}-${to}`,
    withCents(prizeCents),
    `${((100 * prizeCents) / poolCents).toFixed(4)}%`,
  ]);
  return inColumns([['Place', 'Prize', 'Of pool'], ...rows]);
}
