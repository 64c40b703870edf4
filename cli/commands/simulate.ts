import { Option, type Command } from 'commander';
import { BOT_LEVELS, STYLE_CHOICES } from '../../engine/bots/persona';
import type { SimulateOptions } from '../simulate/settings';

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('play a whole tournament among bots, on a virtual clock and with no database')
    .requiredOption('--players <number>', 'the field at the start, from 2 to 300000')
    .requiredOption('--seed <number>', 'any whole number: the same seed plays the same hands')
    .option('--seats <number>', 'seats at each table, from 2 to 10', '9')
    .addOption(
      new Option('--type <type>', 'the kind of event')
        .choices(['mtt', 'sng', 'satellite'])
        .default('mtt'),
    )
    .option(
      '--game <game>',
      'holdem, omaha or omaha-hi-lo, or a list to play one a level',
      'holdem',
    )
    .option('--buy-in <credits>', 'what each entry adds to the pool', '10')
    .option('--guarantee <credits>', 'the least that the pool will be', '0')
    .option('--target-cost <credits>', "what a seat in a satellite's target costs")
    .option('--late-entries <number>', 'more players, who arrive during late registration')
    .option('--re-entries <number>', 'how many times each player enters again after busting')
    .option('--late-registration <minutes>', 'its length, when either is asked for (default: 60)')
    .option('--bounty <credits>', 'the part of each buy-in that goes on the player’s head')
    .option('--progressive', 'half of a bounty is paid, and half joins the winner’s own')
    .option('--mystery', 'the bounties are pooled into envelopes, which come out in the money')
    .option('--shootout', 'each table plays to a winner, and with two seats it is a bracket')
    .option(
      '--flights <number>',
      'the starting flights among which the players are divided, from 2 to 8',
    )
    .option('--flight-levels <number>', 'the level after which each flight stops')
    .option('--rebuys <number>', 'how many times each entry rebuys on losing its chips')
    .option('--add-on <chips>', 'what everybody buys in the break that ends the rebuy period')
    .option('--rebuy-period <minutes>', 'its length, when either is asked for (default: 60)')
    .addOption(
      new Option('--bot-level <level>', 'how well the bots play (default: medium)').choices(
        BOT_LEVELS,
      ),
    )
    .addOption(
      new Option('--bot-style <style>', 'how they like to play (default: balanced)').choices(
        STYLE_CHOICES,
      ),
    )
    .option('--phh <file>', 'write every hand to this .phhs file')
    .option('--json', 'print the result as JSON, with every entry')
    .action(async (options: SimulateOptions, command: Command) => {
      const conflict = conflictIn(options);
      if (conflict) command.error(`error: ${conflict}`);
      const { simulate } = await import('../simulate/simulate');
      await simulate(options);
    });
}

function conflictIn(options: SimulateOptions): string | null {
  const { type, targetCost, lateEntries, reEntries, lateRegistration } = options;
  if (type === 'satellite' && targetCost === undefined) return 'a satellite needs --target-cost';
  if (type !== 'satellite' && targetCost !== undefined) {
    return '--target-cost goes with --type satellite';
  }
  if (type === 'sng' && (lateEntries ?? reEntries ?? lateRegistration) !== undefined) {
    return 'a sit-and-go has no late registration or re-entry';
  }
  if (options.progressive && options.bounty === undefined)
    return '--progressive goes with --bounty';
  if (options.rebuyPeriod !== undefined && (options.rebuys ?? options.addOn) === undefined) {
    return '--rebuy-period goes with --rebuys or --add-on';
  }
  return formatConflictIn(options);
}

function formatConflictIn(options: SimulateOptions): string | null {
  const { type, shootout, flights, mystery } = options;
  const sellsChips = (options.rebuys ?? options.addOn) !== undefined;
  const late = (options.lateEntries ?? options.reEntries ?? options.lateRegistration) !== undefined;
  const conflicts: [unknown, string][] = [
    [mystery && options.bounty === undefined, '--mystery goes with --bounty'],
    [mystery && options.progressive, 'a bounty is either --progressive or a --mystery'],
    [mystery && type === 'satellite', 'a satellite would end with its envelopes unopened'],
    [shootout && flights, 'an event is either a --shootout or has --flights'],
    [
      (flights === undefined) !== (options.flightLevels === undefined),
      '--flights and --flight-levels go together',
    ],
    [(shootout ?? flights) && sellsChips, 'shootouts and flights have no rebuys or add-on'],
    [shootout && type === 'satellite', 'a satellite cannot be a shootout'],
    [flights && type !== 'mtt', 'only --type mtt has flights'],
    [flights && late, 'with --flights, the players enter once and on time'],
  ];
  return conflicts.find(([found]) => found)?.[1] ?? null;
}
