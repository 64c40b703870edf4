import type { ReactElement } from 'react';
import { winningsOf } from '../../engine/hand/follow';
import type { HandView } from '../../engine/hand/view';
import type { HandRecord } from '../../engine/history/record';
import { must } from '../../engine/invariant';
import { useChances } from '../table/chances/use-chances';
import { percent } from '../table/felt/chips/Bet';
import { PlayingCard } from '../table/felt/cards/PlayingCard';
import { PlayerName } from '../ui/PlayerName';
import styles from './BroadcastScreen.module.css';

/** Each fold asks anew, and the answer must come before the next on a computer that is streaming. */
const EFFORT = 0.1;

/** Those still in the hand, each with their share of the pot if it were dealt out from here. */
export function Contenders({ record, view }: { record: HandRecord; view: HandView }): ReactElement {
  const live = view.players.flatMap((player, index) =>
    player.status === 'folded' ? [] : { ...must(record.players[index]), ...player },
  );
  const players = live.flatMap(({ seat, cards }) => (cards ? { seat, cards } : []));
  const isOpen = players.length > 1 && players.length === live.length && view.awards.length === 0;
  const { game, board } = view;
  const chances = useChances(view, isOpen ? { game, players, board, effort: EFFORT } : null);
  return (
    <ul aria-label="Chances" className={styles.contenders} data-crowded={live.length > 5}>
      {live.map(({ seat, playerId, name, cards }) => {
        const chance = chances?.get(seat)?.share;
        const won = winningsOf(view.awards, seat);
        return (
          <li key={seat}>
            <span className={styles.contender}>
              <PlayerName player={{ playerId, name, bot: false }} />
            </span>
            <span className={styles.cards}>
              {cards?.map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
            </span>
            <b>{won > 0 ? 'Wins' : chance !== undefined && percent(chance)}</b>
          </li>
        );
      })}
    </ul>
  );
}
