import type { ReactElement } from 'react';
import type { Out } from '../../../engine/cards/outs';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { Seat } from '../../../engine/units';
import { Avatar } from '../../ui/Avatar';
import { plural } from '../../ui/format/numbers';
import type { Chance } from '../chances/run-out';
import { percent } from '../felt/chips/Bet';
import { CardsInText } from '../felt/cards/CardsInText';
import styles from './showdown.module.css';

interface Props {
  view: TableView;
  /** Null while they are being worked out. */
  chances: ReadonlyMap<Seat, Chance> | null;
}

/** Each hand of an all-in, with its share of the pot and the cards that would improve it. */
export function RunOutPanel({ view: { hand, occupants }, chances }: Props): ReactElement {
  const live = occupants.filter((occupant) =>
    hand?.players.some(({ seat, shown }) => seat === occupant.seat && shown),
  );
  // The figures are for beating everybody, and a hand that cannot may still win a side pot.
  const hasSidePots = (hand?.pots.length ?? 0) > 1;
  return (
    <ul
      className={styles.outs}
      aria-label="Outs"
      data-of={hasSidePots ? 'For the main pot' : undefined}
      tabIndex={0}
    >
      {live.map((player) => {
        const chance = chances?.get(player.seat);
        return (
          <li key={player.seat}>
            <Avatar player={player} />
            <p className={styles.who}>
              <bdi>{player.name}</bdi>{' '}
              <span className={styles.bar} style={{ '--share': chance?.share ?? 0 }} />{' '}
              <b>{chance && percent(chance.share)}</b>
            </p>
            <p className={styles.cards}>
              {chance?.share === 0 && (
                <span>{hasSidePots ? 'Cannot win the main pot' : 'Drawing dead'}</span>
              )}
              <Outs outs={chance?.outs.filter(({ splits }) => !splits) ?? []} to="" />
              <Outs outs={chance?.outs.filter(({ splits }) => splits) ?? []} to=" to split" />
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function Outs({ outs, to }: { outs: Out[]; to: string }): ReactElement | null {
  if (outs.length === 0) return null;
  return (
    <>
      <span>{plural(outs.length, 'out') + to}</span>{' '}
      <CardsInText cards={outs.map(({ card }) => card)} />{' '}
    </>
  );
}
