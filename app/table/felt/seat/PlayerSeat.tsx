import type { ReactElement, ReactNode } from 'react';
import type { GameRules } from '../../../../engine/cards/games';
import type { Reading } from '../../../../engine/cards/judges';
import type { PlayerView } from '../../../../engine/hand/view';
import type { Occupant } from '../../../../engine/tournament/views/table-view';
import { Avatar } from '../../../ui/Avatar';
import { Crown } from '../../../ui/art/Crown';
import type { ShowAmount } from '../amounts';
import { handCaption } from '../cards/card-words';
import type { MarkOf } from '../marks';
import { Bounty } from './Bounty';
import { HoleCards } from './HoleCards';
import labels from './Labels.module.css';
import styles from './PlayerSeat.module.css';
import { SeatName } from './SeatName';
import type { Tag } from './tags';

interface Props {
  occupant: Occupant;
  /** Undefined for somebody who is not dealt in. */
  player: PlayerView | undefined;
  handNumber: number | undefined;
  isViewer: boolean;
  rules: GameRules;
  /** What the viewer holds. Null in any other seat. */
  reading: Reading | null;
  tag: Tag | null;
  toAct: boolean;
  winner: boolean;
  champion: boolean;
  /** The hand is face up in an all-in. */
  enlarged: boolean;
  clock: ReactNode;
  markOf: MarkOf;
  amount: ShowAmount;
  onOpen?: (occupant: Occupant) => void;
  children?: ReactNode;
}

export function PlayerSeat(props: Props): ReactElement {
  const { occupant, player, isViewer, rules, tag, toAct, markOf, amount } = props;
  const out = player ? (player.status === 'folded' || player.mucked) && !player.shown : false;
  const reading = out ? null : props.reading;
  const low = rules.hiLo && reading?.plays && (reading.low?.name ?? 'No low');
  const clock = toAct && props.clock;

  return (
    <div
      className={styles.seat}
      data-viewer={isViewer}
      data-reading={reading ? (low ? 'high-low' : 'high') : undefined}
      data-out={out || (!player && occupant.sittingOut)}
      data-to-act={toAct}
      data-winner={props.winner || props.champion}
      data-champion={props.champion}
      data-enlarged={props.enlarged}
    >
      <span className={styles.face}>
        <Avatar player={occupant} />
        {props.champion && <Crown className={styles.crown} />}
      </span>
      <div className={styles.plate} data-part="plate">
        <SeatName name={occupant.name} />
        <span className={styles.figures}>
          <span
            className={styles.stack}
            data-part="stack"
            data-all-in={player?.status === 'all-in'}
          >
            {player?.status === 'all-in' ? 'All-in' : amount(player?.stack ?? occupant.stack)}
          </span>
          <Marks occupant={occupant} />
        </span>
      </div>
      {props.onOpen && (
        <button
          type="button"
          className={styles.open}
          aria-label={`About ${occupant.name}`}
          onClick={() => props.onOpen?.(occupant)}
        />
      )}
      {player && (
        <HoleCards
          key={props.handNumber}
          player={player}
          count={rules.holeCards}
          out={out}
          markOf={markOf}
        />
      )}
      {reading && (
        <span
          key={`name ${String(props.handNumber)}`}
          className={styles.handName}
          data-part="hand-name"
        >
          {handCaption(reading.name)}
          {low && <span className={styles.low}> {low}</span>}
        </span>
      )}
      {props.children}
      <div className={labels.labels} data-labels>
        {occupant.bountyCents !== undefined && <Bounty cents={occupant.bountyCents} />}
        {clock ||
          (tag && (
            <span key={tag.text} className={labels.tag} data-part="tag" data-kind={tag.kind}>
              {tag.text}
            </span>
          ))}
      </div>
    </div>
  );
}

function Marks({ occupant: { bot, byToken, connected } }: { occupant: Occupant }): ReactElement {
  const offline = !connected && !bot;
  return (
    <>
      {bot && <span className={styles.mark}> Bot</span>}
      {byToken && (
        <span className={offline ? 'visually-hidden' : styles.mark} title="Plays by API token">
          {' '}
          API
        </span>
      )}
      {offline && (
        <svg className={styles.offline} viewBox="0 0 16 16" role="img" aria-label="Disconnected">
          <title>Disconnected</title>
          <path d="M1 6a10 10 0 0 1 14 0M4 9.5a5.7 5.7 0 0 1 8 0M8 13v.1M2.5 1.5l11 13" />
        </svg>
      )}
    </>
  );
}
