import type { FeedEvent } from '../../../../engine/tournament/feed';
import { Room, type Player } from './room';

/** The rail's view of a shootout's rounds, or of the flights. It follows `Room`, which asks it. */
export class Stages {
  /** Play is for a place in a later stage. */
  qualifying: boolean;
  round = 1;
  /** The flight in play or next. */
  flight = 1;
  readonly qualified = new Map<string, Player>();
  /** Chips that have left play by the format's own rules. */
  lostChips = 0;

  constructor(private readonly room: Pick<Room, 'rules' | 'entries' | 'players' | 'left'>) {
    this.qualifying = room.rules.format.kind === 'flights';
  }

  get flightsOver(): boolean {
    const { format } = this.room.rules;
    return format.kind === 'flights' && this.flight >= format.startsAt.length;
  }

  /** All who go out in a round tie, behind everybody who goes out later. */
  outInRound(): Player['out'] {
    const inRound = this.qualifying && this.room.rules.format.kind === 'shootout';
    return inRound ? { moment: this.round - 100, stack: 0 } : null;
  }

  /** Before the checkers see somebody sit down. */
  beforeSeating(playerId: string): void {
    const { room } = this;
    if (this.flightsOver && this.qualifying) this.openFinalDay();
    const player = room.players.get(playerId);
    if (player.status === 'qualified') {
      player.status = 'playing';
      room.left++;
    } else if (player.status === 'playing' && this.outInRound()) {
      this.lostChips += player.stack - room.rules.startingStack;
      player.stack = room.rules.startingStack;
    }
  }

  takeIn(event: FeedEvent): void {
    const { room } = this;
    if (event.type === 'started' && room.rules.format.kind === 'shootout')
      this.qualifying = event.tables > 1;
    if (event.type === 'round-drawn')
      [this.round, this.qualifying] = [event.round, event.tables > 1];
    if (event.type === 'turned-away') this.turnAway(room.players.get(event.player.playerId));
    if (event.type === 'flight-cancelled') {
      for (const player of room.entries) if (player.flight === event.flight) this.turnAway(player);
    } else if (event.type === 'flight-ended') {
      for (const player of room.entries) if (player.status === 'playing') this.qualify(player);
      room.left = 0;
    } else return;
    this.flight++;
    if (this.flightsOver) room.rules = { ...room.rules, qualifiers: this.qualified.size };
  }

  private turnAway(player: Player): void {
    this.lostChips += player.stack;
    Object.assign(player, { status: 'no-show', stack: 0 });
  }

  private qualify(player: Player): void {
    const earlier = this.qualified.get(player.playerId);
    const [best, spare] = earlier?.stack >= player.stack ? [earlier, player] : [player, earlier];
    best.status = 'qualified';
    this.qualified.set(player.playerId, best);
    if (!spare) return;
    this.lostChips += spare.stack;
    Object.assign(spare, { status: 'given-up', stack: 0 });
  }

  /** One who survived their flight and then lost their stack has no `out`, and outlasted all who have. */
  private openFinalDay(): void {
    const { room } = this;
    const played = room.entries.filter(({ status }) => status !== 'no-show');
    const shares = played
      .filter(({ status }) => status !== 'qualified')
      .map((player) => {
        const flight = played.filter((other) => other.flight === player.flight);
        const mine = player.out ?? { moment: Infinity, stack: 0 };
        const outlasted = flight.filter(
          ({ out, id }) =>
            id !== player.id &&
            out &&
            (out.moment < mine.moment || (out.moment === mine.moment && out.stack <= mine.stack)),
        );
        return [player, outlasted.length / flight.length] as const;
      });
    for (const [player, share] of shares) player.out = { moment: -1, stack: share };
    for (const [playerId, player] of this.qualified) room.players.set(playerId, player);
    room.rules = { ...room.rules, qualifiers: this.qualified.size };
    this.qualified.clear();
    this.qualifying = false;
  }
}
