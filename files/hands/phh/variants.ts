import type { Game } from '../../../engine/event/kinds';

/** PHH has no code for pot-limit Omaha hi-lo, so that one is made after its fixed-limit `FO/8`. */
export const VARIANTS: Record<Game, string> = { holdem: 'NT', omaha: 'PO', omaha_hi_lo: 'PO/8' };
