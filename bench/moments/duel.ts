import type { Action, LegalActions } from '../../engine/hand/hand';

/** Two players at this table go all-in until one of them is out. Everybody else folds. */
export function duelAt(duelTable: number): (legal: LegalActions, table: number) => Action {
  const duellists = new Set<number>();
  return ({ seat, call, raise }, table) => {
    if (table === duelTable && duellists.size < 2) duellists.add(seat);
    if (table !== duelTable || !duellists.has(seat)) return { type: 'fold' };
    if (raise) return { type: 'raise', to: raise.max };
    return { type: call === 0 ? 'check' : 'call' };
  };
}
