/** Why a member could not register or buy chips, for the page and the API. */
import type { BuyRefusal } from '../../club/entries/buy-chips';
import type { RegisterRefusal, Registration, UnregisterRefusal } from '../../club/entries/register';
import type { ContributeRefusal } from '../../club/shuffle/contribute';
import { refuse, type Outcome, type Refused } from '../../engine/outcome';
import type { RequestContext } from '../http/context';
import type { FormProblem } from '../http/forms/refusal';

const PRICE_CHANGED = 'The price has changed since you saw it. You were not charged.';

export const ENTER_PROBLEMS: Record<RegisterRefusal | 'too-many-tries', FormProblem> = {
  'no-such-event': 'There is no such tournament.',
  'not-a-member': 'Only the club’s members can register.',
  'registration-closed': 'Registration has closed. You were not charged.',
  'already-registered': 'You are in this tournament already, and were not charged again.',
  'no-such-flight': 'This tournament has no such flight.',
  'flight-closed': 'That flight can no longer be entered. You were not charged.',
  'in-another-flight':
    'You are in another flight, and can enter one at a time. You were not charged.',
  'no-re-entries-left': 'You have no re-entries left in this tournament.',
  disqualified: 'You were disqualified from this tournament, so you cannot enter it again.',
  'event-full': 'This tournament is full. You were not charged.',
  'wrong-password': { password: 'That is not this tournament’s password.' },
  'too-many-tries': { password: 'Too many tries. Wait ten minutes, then try again.' },
  'not-invited': 'This tournament is for invited players, and you are not on its list.',
  'no-token-play': 'This tournament does not allow play by token. Register on its page.',
  'no-ticket': 'You have no ticket that pays for this tournament’s buy-in and fee.',
  'price-changed': PRICE_CHANGED,
  'too-few-credits': 'You have too few credits. You can ask for a top-up in your wallet.',
};

export const WITHDRAW_PROBLEMS: Record<UnregisterRefusal, string> = {
  'no-such-event': 'There is no such tournament.',
  'already-started': 'The tournament has started, so it is too late to unregister.',
  'not-registered': 'You are not registered for this tournament.',
};

export const CONTRIBUTE_PROBLEMS: Record<ContributeRefusal, string> = {
  ...WITHDRAW_PROBLEMS,
  'already-started': 'The tournament has started, so its decks are already fixed.',
  'not-checkable': 'This tournament uses the ordinary shuffle.',
};

export const BUY_PROBLEMS: Record<BuyRefusal, string> = {
  'no-such-event': 'There is no such tournament.',
  'not-a-member': 'Only the club’s members can buy chips.',
  'not-on-sale': 'That is not on sale now. You were not charged.',
  'not-seated': 'You have no seat in this tournament. You were not charged.',
  'no-token-play': 'This entry was not made by token, so buy its chips at the table.',
  'already-bought': 'You have that rebuy already, and were not charged again.',
  'no-rebuys-left': 'You have no rebuys left.',
  'too-many-chips': 'You have too many chips to rebuy.',
  'add-on-taken': 'You have the add-on already, and were not charged again.',
  'price-changed': PRICE_CHANGED,
  'too-few-credits': 'You have too few credits.',
};

/** Counts a try at an event's password, and forgives it unless it was wrong. */
export async function limitGuesses<Result extends Outcome<string>>(
  { attempts }: RequestContext,
  { userId, password }: Pick<Registration, 'userId' | 'password'>,
  attempt: () => Promise<Result>,
): Promise<Result | Refused<'too-many-tries'>> {
  if (password && !(await attempts.allow('event-password', userId))) {
    return refuse('too-many-tries');
  }
  const result = await attempt();
  const wrong = !result.ok && result.refusal === 'wrong-password';
  if (password && !wrong) await attempts.forgive('event-password', userId);
  return result;
}
