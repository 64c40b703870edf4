import { z } from 'zod';
import type { Chips } from '../../../engine/units';
import { quoted } from './fault';
import type { PhhFields } from './file';
import type { Replayed } from './replay';

const STACKS = z.array(z.number());
const LEGAL = z.array(z.string());

export function recordsResult(fields: PhhFields): boolean {
  return 'finishing_stacks' in fields || '_legal' in fields;
}

/** Each way in which the replay differs from what the file records. */
export function differences(fields: PhhFields, replayed: Replayed): string[] {
  return [
    'finishing_stacks' in fields && stacksDiffer(fields.finishing_stacks, replayed.finishingStacks),
    '_legal' in fields && legalDiffers(fields._legal, replayed.legal),
  ].filter((difference) => difference !== false);
}

function stacksDiffer(field: unknown, stacks: readonly Chips[]): string | false {
  const recorded = STACKS.safeParse(field).data;
  if (!recorded) return 'finishing_stacks is not a list of numbers';
  if (inWholeChips(recorded).join() === stacks.join()) return false;
  return `finishing_stacks records [${recorded.join(', ')}], and the actions give [${stacks.join(', ')}]`;
}

/** Some records split an odd chip in halves. Whole, it goes to the first of those winners. */
function inWholeChips(stacks: readonly number[]): number[] {
  const fractions = stacks.reduce((sum, stack) => sum + (stack % 1), 0);
  let oddChips = Math.round(fractions);
  if (oddChips === 0 || Math.abs(fractions - oddChips) > 0.05) return [...stacks];
  return stacks.map((stack) => Math.floor(stack) + (stack % 1 > 0 && oddChips-- > 0 ? 1 : 0));
}

function legalDiffers(field: unknown, legal: readonly string[]): string | false {
  const recorded = LEGAL.safeParse(field).data;
  if (!recorded) return '_legal is not a list of text';
  if (recorded.length !== legal.length) {
    return `_legal records ${recorded.length} decisions, and the actions hold ${legal.length}`;
  }
  const at = legal.findIndex((allowed, index) => allowed !== recorded[index]);
  if (at < 0) return false;
  return `_legal records ${quoted(recorded[at] ?? '')} for decision ${at + 1}, and the rules give "${legal[at] ?? ''}"`;
}
