import type { ReactElement, ReactNode } from 'react';
import { gameRulesOf } from '../../../engine/cards/games';
import { winningsOf } from '../../../engine/hand/follow';
import type { Occupant, TableView } from '../../../engine/tournament/views/table-view';
import type { Chips, Seat } from '../../../engine/units';
import type { Chance } from '../chances/run-out';
import { amountsIn } from './amounts';
import { Bet } from './chips/Bet';
import { Cloth } from './Cloth';
import styles from './Felt.module.css';
import { halvesOf } from './halves';
import { marksAt } from './marks';
import { Middle } from './Middle';
import { placeOf } from './places';
import places from './places.module.css';
import { PlayerSeat } from './seat/PlayerSeat';
import { tagOf } from './seat/tags';

interface Props {
  view: TableView;
  /** Drawn at the bottom, with large cards. Null for a spectator. */
  viewerSeat: Seat | null;
  /** Defaults to the seat of `view.turn`. */
  toAct?: Seat | null;
  /** Shows amounts in big blinds of this size. */
  bigBlind?: Chips | null;
  /** Dresses the table as a final table. */
  final?: boolean;
  /** Rebuys are open, so a player with no chips is not yet out. */
  rebuys?: boolean;
  /** During an all-in run-out. */
  chances?: ReadonlyMap<Seat, Chance> | null;
  /** The ids of the players who have won the event. */
  champions?: readonly string[];
  /** Drawn under the plate of the player to act. */
  clock?: ReactNode;
  /** Makes each seat a button. */
  onSeat?: (occupant: Occupant) => void;
  /** Drawn inside a seat, whose box is its plate. */
  atSeat?: (occupant: Occupant) => ReactNode;
  /** Drawn in the board's place, and no larger. */
  overBoard?: ReactNode;
  /** Drawn in the middle while there is no hand. */
  children?: ReactNode;
}

/**
 * A picture of a table, and nothing more. It fills its parent, which must have a height, and takes
 * its felt and deck from the `lookOf` attributes around it.
 */
export function Felt(props: Props): ReactElement {
  const { view, viewerSeat, bigBlind = null, toAct = view.turn?.legal.seat } = props;
  const { hand } = view;
  const amount = amountsIn(bigBlind);
  const seats = Array.from({ length: view.seatCount }, (_, index) => index + 1);
  const rules = gameRulesOf(hand ?? {});
  const allIn = hand?.awards.length === 0 && hand.players.some(({ status }) => status === 'all-in');

  return (
    <div className={styles.frame}>
      <div className={styles.stage} data-part="stage">
        <Cloth final={props.final ?? false} />
        {hand ? (
          <Middle hand={hand} bigBlind={bigBlind} markOf={marksAt(view, null)} />
        ) : (
          <div className={styles.idle}>{props.children}</div>
        )}
        <div className={styles.overBoard}>{props.overBoard}</div>
        {seats.map((seat) => {
          const occupant = view.occupants.find((candidate) => candidate.seat === seat);
          const player = hand?.players.find((candidate) => candidate.seat === seat);
          const { spot, side } = placeOf(seat, viewerSeat ?? 1, view.seatCount);
          const won = winningsOf(hand?.awards ?? [], seat);
          const isViewer = seat === viewerSeat;
          return (
            <div
              key={seat}
              className={places.place}
              style={player && { '--dealt-after': hand?.players.indexOf(player) }}
              role="group"
              aria-label={`Seat ${seat}: ${occupant?.name ?? 'empty'}${isViewer ? ' (you)' : ''}`}
              aria-current={seat === toAct}
              data-seat={seat}
              data-spot={spot}
              data-side={side}
            >
              {occupant ? (
                <PlayerSeat
                  occupant={occupant}
                  player={player}
                  handNumber={hand?.number}
                  isViewer={isViewer}
                  rules={rules}
                  reading={view.own?.seat === seat ? view.own : null}
                  tag={tagOf(occupant, hand, props.rebuys ?? false)}
                  toAct={seat === toAct}
                  winner={won > 0}
                  champion={props.champions?.includes(occupant.playerId) ?? false}
                  enlarged={allIn && player?.shown === true}
                  clock={props.clock}
                  markOf={marksAt(view, seat)}
                  amount={amount}
                  onOpen={props.onSeat}
                >
                  {props.atSeat?.(occupant)}
                </PlayerSeat>
              ) : (
                <span className={styles.empty} />
              )}
              {player && (
                <Bet
                  key={hand?.number}
                  bet={player.bet}
                  won={won}
                  halves={halvesOf(hand?.awards ?? [], seat)}
                  hiLo={rules.hiLo}
                  chance={props.chances?.get(seat)}
                  bigBlind={bigBlind}
                />
              )}
              {hand?.positions.button === seat && (
                <span
                  className={places.button}
                  role="img"
                  aria-label="Dealer button"
                  data-part="button"
                  data-viewer={isViewer}
                >
                  D
                </span>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
