import { listInWords } from '../../../engine/list-in-words';
import type { FeedEvent } from '../../../engine/tournament/feed';
import type { PlayerRef } from '../../../engine/tournament/player';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import type { TableEvent, TableView } from '../../../engine/tournament/views/table-view';
import { GAME_WORDS } from '../../tournaments/game-words';
import { formatBlinds, formatCount } from '../../ui/format/numbers';
import { isFinalTable } from '../felt/look';

/** Something that the table stops to mark. Each kind has the sound of its name. */
export interface Moment {
  kind: 'knockout' | 'bubble' | 'in-the-money' | 'final-table' | 'level';
  title: string;
  text: string;
  /** Whose face goes with it. */
  player?: PlayerRef | undefined;
  /** How many were left, for the bubble and the money. */
  playersLeft?: number;
}

/** News can come late, as after a lost connection, and has no moment once it is untrue. */
export function momentOf(event: FeedEvent, now: Summary, seatCount: number): Moment | null {
  switch (event.type) {
    case 'level': {
      const game = event.game ? `${GAME_WORDS[event.game].short}, ` : '';
      return { kind: 'level', title: `Level ${event.level}`, text: game + formatBlinds(event) };
    }
    case 'bubble': {
      const { playersLeft } = event;
      // Two players for one prize is a bubble too, but no news to either.
      if (playersLeft === 2 || now.playersLeft < playersLeft) return null;
      const missed = event.forSeats ? 'a seat' : 'the money';
      const text = `${formatCount(playersLeft)} left, and the next out misses ${missed}`;
      return { kind: 'bubble', title: 'The bubble', text, playersLeft };
    }
    case 'in-the-money': {
      const { playersLeft } = event;
      if (playersLeft === 1) return null;
      const text = `The last ${formatCount(playersLeft)} all win a prize`;
      return { kind: 'in-the-money', title: 'In the money', text, playersLeft };
    }
    case 'final-table': {
      const { length } = event.players;
      if (!isFinalTable({ number: 0, seatCount }, now.entries) || now.playersLeft < length)
        return null;
      const text = `${length} left of ${formatCount(now.entries)} entries`;
      return { kind: 'final-table', title: 'Final table', text };
    }
    default:
      return null;
  }
}

/** `before` is the table as it was before these events. */
export function knockoutIn(events: readonly TableEvent[], before: TableView): Moment | null {
  const { hand, occupants } = before;
  const left = events.flatMap((event) => (event.type === 'stood-up' ? event.seat : []));
  const busted = (hand?.players ?? [])
    .filter(({ seat, status }) => status === 'busted' && left.includes(seat))
    .map(({ seat }) => seat);
  if (!hand || busted.length === 0) return null;

  const lastPots = busted.flatMap(
    (seat) => hand.awards.findLast(({ contenders }) => contenders.includes(seat)) ?? [],
  );
  const winners = occupants.filter((occupant) =>
    lastPots.some((pot) => pot.winners.some(({ seat }) => seat === occupant.seat)),
  );
  const victims = occupants.filter(({ seat }) => busted.includes(seat));
  const names = (players: PlayerRef[]): string => listInWords(players.map(({ name }) => name));
  return {
    kind: 'knockout',
    title: victims.length === 1 ? 'Knockout' : `${victims.length} knockouts`,
    text: `${names(winners)} ${winners.length === 1 ? 'knocks' : 'knock'} out ${names(victims)}`,
    player: winners[0],
  };
}

/** The queue with one more, and without those that it makes untrue or stale. */
export function withMoment(queue: readonly Moment[], next: Moment): Moment[] {
  // A satellite's last seat is on the bubble just as the place below it is in the money.
  const hasBurst = ({ kind, playersLeft }: Moment): boolean =>
    kind === 'bubble' && next.kind === 'in-the-money' && playersLeft !== next.playersLeft;
  return [...queue.filter((moment) => moment.kind !== next.kind && !hasBurst(moment)), next];
}
