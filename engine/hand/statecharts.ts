/** For each state, where each trigger leads. A trigger that is not listed cannot happen there. */
export type Statechart<State extends string, Trigger extends string> = Readonly<
  Record<State, Readonly<Partial<Record<Trigger, State>>>>
>;

export type Street = 'pre-flop' | 'flop' | 'turn' | 'river';
export type Phase = 'waiting' | 'deal' | Street | 'showdown' | 'cleanup';
export type HandTrigger =
  | 'start'
  | 'cards-dealt'
  | 'betting-closed'
  | 'all-in-run-out'
  | 'won-by-folds'
  | 'pots-awarded'
  | 'table-cleared';

export const HAND_CHART: Statechart<Phase, HandTrigger> = {
  waiting: { start: 'deal' },
  deal: { 'cards-dealt': 'pre-flop' },
  'pre-flop': { 'betting-closed': 'flop', 'all-in-run-out': 'flop', 'won-by-folds': 'cleanup' },
  flop: { 'betting-closed': 'turn', 'all-in-run-out': 'turn', 'won-by-folds': 'cleanup' },
  turn: { 'betting-closed': 'river', 'all-in-run-out': 'river', 'won-by-folds': 'cleanup' },
  river: { 'betting-closed': 'showdown', 'all-in-run-out': 'showdown', 'won-by-folds': 'cleanup' },
  showdown: { 'pots-awarded': 'cleanup' },
  cleanup: { 'table-cleared': 'waiting' },
};

export type PlayerStatus = 'active' | 'folded' | 'all-in' | 'busted';
export type PlayerTrigger = 'fold' | 'last-chip-in' | 'chips-back' | 'nothing-back';

export const PLAYER_CHART: Statechart<PlayerStatus, PlayerTrigger> = {
  active: { fold: 'folded', 'last-chip-in': 'all-in' },
  'all-in': { 'chips-back': 'active', 'nothing-back': 'busted' },
  folded: {},
  busted: {},
};

export function transition<State extends string, Trigger extends string>(
  chart: Statechart<State, Trigger>,
  from: State,
  trigger: NoInfer<Trigger>,
): State {
  const to = chart[from][trigger];
  if (to === undefined) throw new Error(`Invariant broken: no transition ${trigger} from ${from}`);
  return to;
}
