/** What becomes of scheduled events when a template's schedule or the club's time zone changes. */
import type { ClashAnswer, Clashed } from '../../../club/tournaments/move';
import type { Outcome } from '../../../engine/outcome';
import { refusalError } from '../../http/api/refusals';
import type { Question } from '../../http/forms/refusal';
import { ORDER_PROBLEM } from '../clashes.server';

export const CLASH_REFUSALS = {
  'schedule-clash': 'Say in `scheduled_events` what is to become of the events that are scheduled.',
  'after-target': ORDER_PROBLEM,
  'before-satellite': ORDER_PROBLEM,
};

function isClash(result: Outcome<string>): result is Clashed {
  return !result.ok && result.refusal === 'clash';
}

/**
 * A page answers the command's question once it has been asked, and a program beforehand. With no
 * `choice`, a clash is thrown as an error that lists the events as the page would.
 */
export async function answeringClash<Result extends Outcome<string>>(
  choice: ClashAnswer['choice'] | undefined,
  ask: (clashed: Clashed) => Question,
  command: (answer?: ClashAnswer) => Promise<Result>,
): Promise<Exclude<Result, Clashed>> {
  let result = await command();
  if (choice && isClash(result)) result = await command({ choice, shown: result.shown });
  if (!isClash(result)) return result as Exclude<Result, Clashed>;
  const { lead, lines } = ask(result);
  throw refusalError(
    'schedule-clash',
    [lead, ...lines, CLASH_REFUSALS['schedule-clash']].join(' '),
  );
}
