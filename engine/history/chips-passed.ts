import type { HandRecord } from './record';
import { finalView } from './seen';
import { must } from '../invariant';
import { sumOf } from '../prizes/apportion';
import type { Chips } from '../units';

/** What each player won or lost in a hand, in the order of `record.players`. It takes no secret. */
export function netResults(record: Pick<HandRecord, 'setup' | 'events'>): Chips[] {
  const { players } = finalView(record);
  return record.setup.players.map(({ stack }, index) => must(players[index]).stack - stack);
}

/**
 * What passed from one player to another, by their places in `nets`: a loss is divided among the
 * hand's winners in proportion to their gains. It is negative if the chips went the other way.
 */
export function sharePassed(nets: readonly Chips[], from: number, to: number): number {
  const [given, taken] = [must(nets[from]), must(nets[to])];
  if (given * taken >= 0) return 0;
  return (taken * Math.abs(given)) / sumOf(nets.filter((net) => net > 0));
}

/** The same in whole chips, and equal both ways. */
export function chipsPassed(nets: readonly Chips[], from: number, to: number): Chips {
  const share = sharePassed(nets, from, to);
  return Math.sign(share) * Math.round(Math.abs(share));
}
