import { gameOf } from '../cards/games';
import { seededRandom } from '../cards/seeded-random';
import type { Game } from '../event/kinds';
import type { HandRecord, RecordedPlayer } from '../history/record';
import { must } from '../invariant';
import type { Chips } from '../units';
import type { Position, Slice } from './breakdown';
import { chipsWonFrom, countHand, type CountedHand, type CountedPlayer } from './count-hand';
import { addTally } from './tally';

export interface HandToCount {
  id: number;
  tournamentId: string;
  practice: boolean;
  record: Pick<HandRecord, 'number' | 'setup' | 'events'> & {
    players: Omit<RecordedPlayer, 'name'>[];
  };
}

/** What a search needs of one member's part in one hand. Their cards are not among it. */
export interface PlayerHand {
  userId: string;
  handId: number;
  tournamentId: string;
  number: number;
  position: Position;
  pot: Chips;
  gain: Chips;
  stack: Chips;
  inPot: boolean;
  showdown: boolean;
  /** The others who were in the pot, if this member was. */
  against: string[];
}

export interface Total extends Slice {
  userId: string;
  game: Game;
  practice: boolean;
}

/** One member's side of the hands shared with another. */
export interface Rivalry {
  userId: string;
  opponentId: string;
  hands: number;
  pots: number;
  chipsWon: number;
  bigBlindsWon: number;
}

export function keyOfTotal({ userId, game, practice, position, depth }: Total): string {
  return [userId, game, practice, position, depth].join();
}

/** What some hands add to the stored figures, with each row that they touch once. */
export class CountBatch {
  readonly playerHands: PlayerHand[] = [];
  readonly totals = new Map<string, Total>();
  readonly rivalries = new Map<string, Rivalry>();

  add(hand: HandToCount): void {
    const { id: handId, tournamentId, record } = hand;
    // Seeded by the hand, so that counting it again gives the same figures.
    const counted = countHand(record.setup, record.events, seededRandom(handId % 2 ** 32));
    const seated = counted.players.map((player, place) => ({
      ...must(record.players[place]),
      ...player,
    }));
    for (const player of seated) {
      const { playerId: userId, position, depth, tally, stack, inPot } = player;
      const practice = hand.practice && !player.bot;
      this.addTotal({ userId, game: gameOf(record.setup), practice, position, depth, tally });
      if (player.bot) continue;

      const others = seated.filter((other) => other !== player);
      this.playerHands.push({
        ...{ userId, handId, tournamentId, position, stack, inPot },
        number: record.number,
        pot: counted.pot,
        gain: tally.chipsWon,
        showdown: tally.showdowns > 0,
        against: others.flatMap((other) => (inPot && other.inPot ? other.playerId : [])),
      });
      for (const other of others) {
        if (!other.bot) this.addRivalry(counted, player, other, record.setup.stakes.big);
      }
    }
  }

  private addTotal(total: Total): void {
    const key = keyOfTotal(total);
    const earlier = this.totals.get(key);
    if (earlier) addTally(earlier.tally, total.tally);
    else this.totals.set(key, { ...total, tally: { ...total.tally } });
  }

  private addRivalry(hand: CountedHand, one: Seated, other: Seated, bigBlind: Chips): void {
    const key = one.playerId + other.playerId;
    const rivalry = this.rivalries.get(key) ?? {
      ...{ userId: one.playerId, opponentId: other.playerId },
      ...{ hands: 0, pots: 0, chipsWon: 0, bigBlindsWon: 0 },
    };
    const chips = chipsWonFrom(hand, one, other);
    rivalry.hands++;
    if (one.inPot && other.inPot) rivalry.pots++;
    rivalry.chipsWon += chips;
    rivalry.bigBlindsWon += chips / bigBlind;
    this.rivalries.set(key, rivalry);
  }
}

type Seated = CountedPlayer & { playerId: string };
