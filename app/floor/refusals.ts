import type { ActRefusal } from '../../club/floor/acts';

/** Each refusal's sentence, and the field that it is about if it is about one. */
export const REFUSALS: Record<ActRefusal, [sentence: string, field?: string]> = {
  'no-host': ['The event is not answering just now. Look at its feed before you try again.'],
  'no-such-event': ['There is no such event.'],
  'not-started': ['The event has not started yet.'],
  'already-started': ['The event has already started or ended.'],
  'event-over': ['The event is over.'],
  'too-few-players': ['It has fewer players than its minimum. Add players or bots, or edit it.'],
  'in-person': [
    'An in-person event has no bots, and is started and scored on the director’s page.',
  ],
  'recorded-only': ['The event is only recorded, so the house can guarantee no credits.'],
  'no-break': ['The break is over.'],
  'no-next-stage': ['No round, flight or final day is still to start.'],
  'between-flights': ['No flight is in play. Set the next start instead.'],
  'before-final-day': ['Until the final day begins, the flights can only be refunded.'],
  'no-such-flight': ['The event has no such flight.'],
  'flight-closed': ['That flight can no longer be entered.'],
  'in-another-flight': ['They are in another flight, and can enter one at a time.', 'memberId'],
  'figures-changed': [
    'The figures have changed since you opened this. Close it, look at the new ones, and confirm again.',
  ],
  'no-such-target': ['That event can no longer take the satellites. Choose again.'],
  'over-cap': ['That is more of the house’s money than a director may commit. Ask an admin.'],
  'overlay-over-cap': [
    'That decides who wins the guarantee, which is more of the house’s money than a director may commit. Ask an admin.',
  ],
  'already-paused': ['Play is already paused.'],
  'not-paused': ['Play is not paused.'],
  'no-such-level': ['There is no such level.', 'level'],
  'registration-closed': ['Registration has closed, and cannot be opened again.'],
  'guarantee-not-higher': ['Enter more than the present guarantee.', 'guarantee'],
  'prizes-already-paid': [
    'Prizes have been paid or agreed, so it can only be paid out, not refunded.',
  ],
  'starts-when-full': ['A sit-and-go starts when it is full.'],
  'in-the-past': ['That time has passed.', 'startsAt'],
  'after-next-flight': [
    'That is after the start of flight 2. Use Move the start, which moves every day.',
  ],
  'after-target': ['A satellite must start before the event that it feeds.'],
  'before-satellite': ['The event must start after its satellites.'],
  'bad-count': ['Enter a number of bots.', 'count'],
  'too-few-places': ['The event does not have that many places left.', 'count'],
  'event-full': ['The event is full.'],
  'not-seated': ['That player is no longer in the event.'],
  'not-registered': ['That player is not registered.'],
  'not-a-member': ['Only an active member can enter.', 'memberId'],
  'already-registered': ['They are already in.', 'memberId'],
  'no-re-entries-left': ['They are out, and have no re-entry left.', 'memberId'],
  disqualified: ['They were disqualified from this event.', 'memberId'],
  'wrong-password': ['They need the password.', 'memberId'],
  'not-invited': ['They are not on the guest list.', 'memberId'],
  'no-token-play': ['This event does not allow play by token.'],
  'no-ticket': ['This event takes tickets only, and they have none for it.', 'memberId'],
  'price-changed': ['The price has changed.'],
  'too-few-credits': ['They have too few credits. An admin can grant them some.', 'memberId'],
};

export const FLOOR_SENTENCES = Object.fromEntries(
  Object.entries(REFUSALS).map(([code, [sentence]]) => [code, sentence]),
) as Record<ActRefusal, string>;
