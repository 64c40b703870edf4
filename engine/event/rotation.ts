/** Which game each level of an event plays. */

import { must } from '../invariant';
import { GAMES, type Game } from './kinds';

export const GAME_CHOICES = [...GAMES, 'mixed'] as const;
export const LONGEST_ROTATION = 24;

export interface GameSettings {
  game: (typeof GAME_CHOICES)[number];
  /** A mixed event's games, one a level. Empty in any other. */
  rotation: readonly Game[];
}

/** The games that the levels go round, from level 1. */
export function rotationOf({ game, rotation }: GameSettings): readonly Game[] {
  return game === 'mixed' ? rotation : [game];
}

export function gameAt(settings: GameSettings, level: number): Game {
  const games = rotationOf(settings);
  return must(games[(level - 1) % games.length]);
}

export function isMixed({ game }: GameSettings): boolean {
  return game === 'mixed';
}

/** Players take hold'em for granted, so an event of nothing else never names its game. */
export function namesItsGame({ game }: GameSettings): boolean {
  return game !== 'holdem';
}

/** For the news of a level: its game, where that changes by level. */
export function gameNews(settings: GameSettings, level: number): { game?: Game } {
  return isMixed(settings) ? { game: gameAt(settings, level) } : {};
}

/** For an event's summary. */
export function gamesNow(settings: GameSettings, level: number): { game?: Game; nextGame?: Game } {
  if (!namesItsGame(settings)) return {};
  return { game: gameAt(settings, level), nextGame: gameAt(settings, level + 1) };
}

export function rotationProblem(settings: GameSettings): string | null {
  const games = new Set(settings.rotation).size;
  if (!isMixed(settings)) return games > 0 ? 'Only a mixed event changes its game by level.' : null;
  return games < 2 ? 'A mixed event needs at least two different games.' : null;
}
