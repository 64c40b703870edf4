import { refuse, type Outcome } from '../outcome';
import type { Chips } from '../units';
import type { ChipSet } from './chip-set';
import type { Field } from './forecast';
import { generateStructure, type Wishes } from './generate';
import { proposeStacks, type Crowd, type StackPlan } from './stacks';
import type { Structure } from './structure';

export const WISH_LIMITS = {
  entries: [2, 100_000],
  rebuys: [0, 100_000],
  startingStack: [100, 1_000_000],
  minutes: [15, 24 * 60],
} satisfies Record<string, [number, number]>;

export interface Proposal {
  structure: Structure;
  /** What it was made for, with each rebuy as an entry. */
  field: Field;
  /** Null without a chip set. Its stack may not be the wished one. */
  plan: StackPlan | null;
  /** Other stacks that the set covers, smallest first. */
  otherStacks: Chips[];
}

/** A structure for the evening, and with a chip set the stacks to deal. */
export function proposeEvening(
  wishes: Wishes & Crowd,
  set: ChipSet | null,
): Outcome<'too-few-chips', Proposal> {
  const [plan, ...others] = set ? proposeStacks(set, wishes.startingStack, wishes) : [];
  if (set && !plan) return refuse('too-few-chips');
  const field = {
    entries: wishes.entries + wishes.rebuys,
    startingStack: (plan ?? wishes).startingStack,
  };
  return {
    ok: true,
    structure: generateStructure({ ...wishes, ...field }, plan),
    field,
    plan: plan ?? null,
    otherStacks: others
      .map(({ startingStack }) => startingStack)
      .filter((stack) => stack <= WISH_LIMITS.startingStack[1])
      .sort((a, b) => a - b),
  };
}
