import type { ReactElement } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { Avatar } from '../../ui/Avatar';
import type { ShowAmount } from '../felt/amounts';
import { handCaption } from '../felt/cards/card-words';
import { CardsInText } from '../felt/cards/CardsInText';
import { potLines } from './pot-lines';
import styles from './showdown.module.css';

/** Who won each pot, and with what. */
export function PotWinners({
  view,
  amount,
}: {
  view: TableView;
  amount: ShowAmount;
}): ReactElement {
  return (
    <ul className={styles.pots} aria-label="Winners of the pots" tabIndex={0}>
      {potLines(view.hand?.awards ?? []).map(({ pots, seat, chips, hand }) => {
        const player = view.occupants.find((occupant) => occupant.seat === seat);
        return (
          <li key={`${pots} ${seat}`}>
            <p className={styles.who}>
              <span>{pots}</span> <b>{amount(chips)}</b>{' '}
              {player && <Avatar player={player} size="1.3em" />}
              <bdi>{player?.name}</bdi>
            </p>
            {hand && (
              <p className={styles.cards}>
                <CardsInText cards={hand.cards} /> <span>{handCaption(hand.name)}</span>
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
