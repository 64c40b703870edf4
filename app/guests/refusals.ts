import type { Given } from '../../club/guests/give';

type GiftRefusal = Exclude<Given, { ok: true }>['refusal'];

/** `name` is that of the event or the season that is in the way. */
export function giftProblems(name?: string): Record<GiftRefusal, string> {
  return {
    'no-such-guest': 'That guest’s results have already been given away.',
    'no-such-member': 'Choose a member of the club.',
    'both-played': `Both were entered in ${name ?? 'one event'}, so they cannot be the same person.`,
    'both-in-closed-season': `Both stand in ${name ?? 'a season'}, which is closed and can no longer be scored again.`,
    'guest-still-playing': `The guest has a place in ${name ?? 'an event'}, which is not over. Try again after it.`,
  };
}
