import type { LobbyQuery } from '../../db/tournaments/lobby';

type Choices = Record<string, { label: string; query: LobbyQuery }>;

/** By their names in the address. */
export const TYPE_FILTERS: Choices = {
  mtt: { label: 'MTT', query: { type: 'MTT' } },
  sng: { label: 'Sit-and-go', query: { type: 'SNG' } },
  satellite: { label: 'Satellites', query: { type: 'SATELLITE' } },
  mine: { label: 'Mine', query: { mine: true } },
};

export const STATUS_FILTERS: Choices = {
  open: { label: 'Open to enter', query: { openOnly: true } },
  upcoming: { label: 'Not started', query: { statuses: ['registering'] } },
  running: { label: 'In play', query: { statuses: ['running', 'final_table'] } },
  finished: { label: 'Finished', query: { statuses: ['completed', 'cancelled'] } },
};

export const COST_FILTERS: Choices = {
  free: { label: 'Freerolls', query: { maxCostCents: 0 } },
  low: { label: 'Up to 25', query: { minCostCents: 1, maxCostCents: 2500 } },
  medium: { label: '25 to 100', query: { minCostCents: 2500, maxCostCents: 10_000 } },
  high: { label: '100 and up', query: { minCostCents: 10_000 } },
};
