import type { ReactElement, ReactNode } from 'react';
import { gameRulesOf } from '../../../engine/cards/games';
import { winningsOf } from '../../../engine/hand/follow';
import type { Occupant, TableView } from '../../../engine/tournament/views/table-view';
import type { Chips, Seat } from '../../../engine/units';
import { amountsIn } from './amounts';
import { Bet } from './Bet';
import styles from './Felt.module.css';
import { halvesOf } from './halves';
import { marksAt } from './marks';
import { Middle } from './Middle';
import { placeOf } from './places';
import places from './places.module.css';
import { PlayerSeat } from './PlayerSeat';

interface Props {
  view: TableView;
  /** Drawn at the bottom, with large cards. Null for a spectator. */
  viewerSeat: Seat | null;
  /** Defaults to the seat of `view.turn`. */
  toAct?: Seat | null;
  /** Shows amounts in big blinds of this size. */
  bigBlind?: Chips | null;
  fourColour?: boolean;
  /** Rebuys are open, so a player with no chips is not yet out. */
  rebuys?: boolean;
  /** Each seat's share of the pot, from 0 to 1, during an all-in run-out. */
  chances?: ReadonlyMap<Seat, number> | null;
  /** Drawn on the plate of the player to act. */
  clock?: ReactNode;
  /** Makes each name plate a button. */
  onSeat?: (occupant: Occupant) => void;
  /** Drawn in the middle while there is no hand. */
  children?: ReactNode;
}

/** A picture of a table, and nothing more. It fills its parent, which must have a height. */
export function Felt(props: Props): ReactElement {
  const { view, viewerSeat, bigBlind = null, toAct = view.turn?.legal.seat } = props;
  const { hand } = view;
  const amount = amountsIn(bigBlind);
  const seats = Array.from({ length: view.seatCount }, (_, index) => index + 1);

  const rules = gameRulesOf(hand ?? {});

  return (
    <div className={styles.frame} data-deck={props.fourColour ? 'four-colour' : 'two-colour'}>
      <div className={styles.stage} data-part="stage" data-hole-cards={rules.holeCards}>
        <div className={styles.oval} />
        {hand ? (
          <Middle hand={hand} bigBlind={bigBlind} markOf={marksAt(view, null)} />
        ) : (
          <div className={styles.idle}>{props.children}</div>
        )}
        {seats.map((seat) => {
          const occupant = view.occupants.find((candidate) => candidate.seat === seat);
          const player = hand?.players.find((candidate) => candidate.seat === seat);
          const { spot, side } = placeOf(seat, viewerSeat ?? 1, view.seatCount);
          const won = winningsOf(hand?.awards ?? [], seat);
          const halves = halvesOf(hand?.awards ?? [], seat);
          const isViewer = seat === viewerSeat;
          return (
            <div
              key={seat}
              className={places.place}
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
                  toAct={seat === toAct}
                  winner={won > 0}
                  share={halves?.label}
                  rebuys={props.rebuys ?? false}
                  clock={props.clock}
                  markOf={marksAt(view, seat)}
                  amount={amount}
                  onOpen={props.onSeat}
                />
              ) : (
                <span className={styles.empty} />
              )}
              {player && (
                <Bet
                  key={hand?.number}
                  bet={player.bet}
                  won={won}
                  halves={halves}
                  hiLo={rules.hiLo}
                  chance={props.chances?.get(seat)}
                  bigBlind={bigBlind}
                />
              )}
              {hand?.positions.button === seat && (
                <span
                  className={styles.button}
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
