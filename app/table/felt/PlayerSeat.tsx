import type { ReactElement, ReactNode } from 'react';
import { codeOf, type HoleCards } from '../../../engine/cards/card';
import type { GameRules } from '../../../engine/cards/games';
import type { Reading } from '../../../engine/cards/judges';
import type { Move } from '../../../engine/hand/events';
import type { PlayerView } from '../../../engine/hand/view';
import type { Occupant } from '../../../engine/tournament/views/table-view';
import type { ShowAmount } from './amounts';
import { Bounty } from './Bounty';
import { handCaption } from './card-words';
import type { MarkOf } from './marks';
import styles from './PlayerSeat.module.css';
import { PlayingCard } from './PlayingCard';

const MOVES: Record<Move, string> = {
  fold: 'Fold',
  check: 'Check',
  call: 'Call',
  bet: 'Bet',
  raise: 'Raise',
};

interface Props {
  occupant: Occupant;
  /** Undefined for somebody who is not dealt in. */
  player: PlayerView | undefined;
  handNumber: number | undefined;
  isViewer: boolean;
  rules: GameRules;
  /** What the viewer holds. Null in any other seat. */
  reading: Reading | null;
  toAct: boolean;
  winner: boolean;
  /** What part of a hi-lo pot the player has won. */
  share: string | undefined;
  /** A player with no chips may yet buy more. */
  rebuys: boolean;
  clock: ReactNode;
  markOf: MarkOf;
  amount: ShowAmount;
  onOpen?: (occupant: Occupant) => void;
}

export function PlayerSeat(props: Props): ReactElement {
  const { occupant, player, isViewer, rules, reading, toAct, winner, markOf, amount } = props;
  const out = player ? (player.status === 'folded' || player.mucked) && !player.shown : false;
  const faces = player?.cards && inOrder(player.cards);
  const cards = faces ?? new Array<null>(player && !out ? rules.holeCards : 0).fill(null);
  const broke = props.rebuys && player?.status === 'busted';
  const tag = broke
    ? 'No chips'
    : (props.share ?? tagOf(occupant, player, props.handNumber !== undefined));
  const bounty = occupant.bountyCents !== undefined && <Bounty cents={occupant.bountyCents} />;

  return (
    <div
      className={styles.seat}
      data-viewer={isViewer}
      data-four={cards.length === 4 ? (faces ? 'up' : 'down') : undefined}
      data-hi-lo={rules.hiLo}
      data-out={out || (!player && occupant.sittingOut)}
      data-to-act={toAct}
      data-winner={winner}
    >
      <div className={styles.plate} data-part="plate">
        <span className={styles.who}>
          {!occupant.connected && !occupant.bot && <Disconnected />}
          <bdi className={styles.name} title={occupant.name}>
            {occupant.name}
          </bdi>
          {occupant.bot && <span className={styles.bot}>Bot</span>}
          {occupant.byToken && (
            <span className={styles.bot} title="Plays by API token">
              API
            </span>
          )}
        </span>
        <span className={styles.stack} data-part="stack">
          {player?.status === 'all-in' ? 'All-in' : amount(player?.stack ?? occupant.stack)}
          {isViewer && bounty}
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
      {!isViewer && bounty}
      {cards.length > 0 && (
        <div key={props.handNumber} className={styles.cards} data-part="cards">
          {cards.map((card, index) => (
            <PlayingCard key={card ?? index} card={card} {...(card && markOf(card))} />
          ))}
        </div>
      )}
      {reading && !out && (
        <span className={styles.handName} data-part="hand-name">
          {handCaption(reading.name)}
          {rules.hiLo && reading.plays && (
            <span className={styles.low}> {reading.low?.name ?? 'No low'}</span>
          )}
        </span>
      )}
      {toAct && props.clock}
      {!(toAct && props.clock) && tag && (
        <span
          key={tag}
          className={styles.tag}
          data-part="tag"
          data-tag={tag}
          data-share={tag === props.share}
        >
          {tag}
        </span>
      )}
    </div>
  );
}

/** Four cards are hard to read as they were dealt, so they are laid out from the highest. */
function inOrder(cards: HoleCards): HoleCards {
  return cards.length > 2 ? cards.toSorted((a, b) => codeOf(b) - codeOf(a)) : cards;
}

function tagOf(occupant: Occupant, player: PlayerView | undefined, inHand: boolean): string | null {
  if (player?.status === 'busted') return 'Out';
  if (occupant.sittingOut) return 'Sitting out';
  if (!player) return inHand ? 'Waiting' : null;
  if (player.mucked && !player.shown) return 'Muck';
  return player.lastMove && !player.shown ? MOVES[player.lastMove] : null;
}

function Disconnected(): ReactElement {
  return (
    <svg className={styles.offline} viewBox="0 0 16 16" role="img" aria-label="Disconnected">
      <title>Disconnected</title>
      <path d="M1 6a10 10 0 0 1 14 0M4 9.5a5.7 5.7 0 0 1 8 0M8 13v.1M2.5 1.5l11 13" />
    </svg>
  );
}
