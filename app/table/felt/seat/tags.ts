import type { Move } from '../../../../engine/hand/events';
import type { HandView } from '../../../../engine/hand/view';
import type { Occupant } from '../../../../engine/tournament/views/table-view';
import { handKind } from '../cards/card-words';
import { halvesOf } from '../halves';

/** The word under a seat. */
export interface Tag {
  text: string;
  kind: Move | 'out' | 'away' | 'won';
}

const MOVES: Record<Move, string> = {
  fold: 'Fold',
  check: 'Check',
  call: 'Call',
  bet: 'Bet',
  raise: 'Raise',
};

/** With `rebuys`, a player who has no chips may yet buy more. */
export function tagOf(occupant: Occupant, hand: HandView | null, rebuys: boolean): Tag | null {
  const player = hand?.players.find(({ seat }) => seat === occupant.seat);
  if (player?.status === 'busted') {
    return rebuys ? { text: 'No chips', kind: 'away' } : { text: 'Out', kind: 'out' };
  }
  const awards = hand?.awards ?? [];
  const best = awards.flatMap(({ winners }) => winners).find(({ seat }) => seat === occupant.seat);
  const won = halvesOf(awards, occupant.seat)?.label ?? (best?.hand && handKind(best.hand.name));
  if (won) return { text: won, kind: 'won' };
  if (player?.shown) return null;
  if (occupant.sittingOut) return { text: 'Sitting out', kind: 'away' };
  if (!player) return hand && { text: 'Waiting', kind: 'away' };
  if (player.mucked) return { text: 'Muck', kind: 'fold' };
  return player.lastMove && { text: MOVES[player.lastMove], kind: player.lastMove };
}
