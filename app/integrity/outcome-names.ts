import type { CaseOutcome } from '../../engine/integrity/terms';

/** Apart from the staff's words, since every page can show one. */
export const OUTCOME_NAMES: Record<CaseOutcome, string> = {
  'action-taken': 'Action was taken',
  'no-breach': 'No rule was broken',
  'not-proven': 'Not enough evidence',
};
