import { isDeepStrictEqual, parseArgs } from 'node:util';
import { invariant } from '../engine/invariant';
import { SECOND_MS } from '../engine/units';
import { UserError } from '../runtime/user-error';
import { Dice, type PlayHand, type Tally } from './engine-policy';
import { ourTable, peerTable } from './engine-tables';

const HANDS_A_ROUND = 2000;
const WARM_UP_SHARE = 0.15;

export interface Race {
  /** Hands a second. */
  ours: number;
  peer: number;
  ratio: number;
  /** By each engine, warm-up aside. */
  played: Tally;
}

interface Runner {
  play: PlayHand;
  tally: Tally;
  elapsedMs: number;
}

export function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: { json: { type: 'boolean' }, seconds: { type: 'string', default: '20' } },
  });
  const seconds = Number(values.seconds);
  if (!(seconds > 0 && Number.isFinite(seconds))) {
    throw new UserError(`--seconds must be a number above 0, not ${values.seconds}`);
  }
  race(seconds * WARM_UP_SHARE);
  const result = race(seconds * (1 - WARM_UP_SHARE));
  console.log(values.json ? JSON.stringify(result) : report(result));
}

/** Both engines play each round's seed, and take turns to go first. */
export function race(seconds: number): Race {
  const [ours, peer] = [runner(ourTable()), runner(peerTable())];
  for (let seed = 1; ours.elapsedMs + peer.elapsedMs < seconds * SECOND_MS; seed++) {
    for (const each of seed % 2 === 0 ? [ours, peer] : [peer, ours]) playRound(each, seed);
    invariant(isDeepStrictEqual(ours.tally, peer.tally), 'the engines played different hands');
  }
  return {
    ours: handsASecond(ours),
    peer: handsASecond(peer),
    ratio: Math.round((100 * peer.elapsedMs) / ours.elapsedMs) / 100,
    played: ours.tally,
  };
}

function runner(play: PlayHand): Runner {
  return { play, tally: { hands: 0, decisions: 0, flops: 0, showdowns: 0 }, elapsedMs: 0 };
}

function playRound(each: Runner, seed: number): void {
  const dice = new Dice(seed);
  const started = performance.now();
  for (let hand = 0; hand < HANDS_A_ROUND; hand++) each.play(dice, each.tally);
  each.elapsedMs += performance.now() - started;
}

function handsASecond({ tally, elapsedMs }: Runner): number {
  return Math.round((tally.hands * SECOND_MS) / elapsedMs);
}

function report({ ours, peer, ratio, played }: Race): string {
  const share = (count: number): string => `${Math.round((100 * count) / played.hands)}%`;
  return [
    `Shuffleup  ${ours} hands a second`,
    `poker-ts   ${peer} hands a second`,
    `Ratio      ${ratio}`,
    `Each played ${played.hands} hands of ${(played.decisions / played.hands).toFixed(1)} ` +
      `decisions: ${share(played.flops)} saw a flop, and ${share(played.showdowns)} a showdown.`,
  ].join('\n');
}
