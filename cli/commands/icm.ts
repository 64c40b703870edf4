import type { Command } from 'commander';
import { must } from '../../engine/invariant';
import { formatCount, plural } from '../../engine/number-words';
import { sumOf } from '../../engine/prizes/apportion';
import { icmEquities, MAX_ICM_PLAYERS } from '../../engine/prizes/icm';
import type { Cents, Chips } from '../../engine/units';
import { UserError } from '../../runtime/user-error';
import { inColumns, withCents } from '../prizes/columns';
import { creditsFlag, wholeFlag } from '../prizes/flags';

interface IcmOptions {
  stacks: string;
  prizes: string;
  json?: true;
}

export function addIcmCommand(program: Command): void {
  program
    .command('icm')
    .description('show what each stack is worth, by the Independent Chip Model')
    .requiredOption('--stacks <chips,...>', `up to ${MAX_ICM_PLAYERS} stacks: 5000,3000,2000`)
    .requiredOption('--prizes <credits,...>', 'the prizes left, first place first: 50,30,20')
    .option('--json', 'print each stack’s worth in cents, as JSON')
    .action(printEquities);
}

function printEquities(options: IcmOptions): void {
  const stacks = readStacks(options.stacks);
  const prizesCents = readPrizes(options.prizes, stacks.length);
  const equitiesCents = icmEquities(prizesCents, stacks);
  if (options.json) {
    console.log(JSON.stringify({ equities_cents: equitiesCents }));
    return;
  }
  const rows = stacks.map((stack, index) => [
    `${index + 1}`,
    formatCount(stack),
    withCents(must(equitiesCents[index])),
  ]);
  const total = ['Total', '', withCents(sumOf(prizesCents))];
  console.log(inColumns([['Player', 'Chips', 'Worth'], ...rows, total]));
}

function itemsOf(flag: string, list: string): string[] {
  // 1,000 would otherwise be read as 1 and 0.
  if (/,0\d/.test(list)) {
    throw new UserError(`Commas part the numbers in ${flag}, so write 1000 and not 1,000.`);
  }
  return list.split(',').map((item) => item.trim());
}

function readStacks(list: string): Chips[] {
  const items = itemsOf('--stacks', list);
  if (items.length > MAX_ICM_PLAYERS) {
    throw new UserError(
      `--stacks lists ${items.length} players, and ICM is worked out for at most ${MAX_ICM_PLAYERS}.`,
    );
  }
  return items.map((item) => wholeFlag('Each of --stacks', item, 1, Number.MAX_SAFE_INTEGER));
}

function readPrizes(list: string, players: number): Cents[] {
  const prizes = itemsOf('--prizes', list).map((item) => creditsFlag('A prize in --prizes', item));
  if (prizes.length > players) {
    throw new UserError(
      `--prizes lists ${plural(prizes.length, 'prize')} for ${plural(players, 'player')}. ` +
        'Leave out those that have been won.',
    );
  }
  if (prizes.some((cents, place) => cents > (prizes[place - 1] ?? Infinity))) {
    throw new UserError('--prizes must go from first place down, and no prize may rise.');
  }
  return prizes;
}
