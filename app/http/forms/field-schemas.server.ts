import { z } from 'zod';
import { CREDITS_PROBLEMS, parseCredits } from '../../../engine/credits';

/** Credits as people type them, `10`, `2.50` or `2,50`, to cents. */
export const creditsField = z.string(CREDITS_PROBLEMS.empty).transform((text, context) => {
  const parsed = parseCredits(text);
  if (parsed.ok) return parsed.cents;
  context.addIssue(CREDITS_PROBLEMS[parsed.refusal]);
  return z.NEVER;
});

/** A box that is not ticked is not sent. */
export const checkboxField = z
  .string()
  .optional()
  .transform((value) => value !== undefined);
