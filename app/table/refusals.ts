import type { CommandRefusal } from '../../live/protocol';

export const REFUSALS: Record<CommandRefusal, string> = {
  'not-your-turn': 'It is not your turn.',
  'cannot-check': 'There is a bet, so you cannot check.',
  'nothing-to-call': 'There is no bet to call.',
  'nobody-to-raise': 'Nobody has chips left to call a raise.',
  'betting-not-reopened': 'That all-in was less than a full raise, so you may only call or fold.',
  'raise-not-whole': 'Bet a whole number of chips.',
  'raise-too-small': 'That is less than the minimum raise.',
  'raise-too-large': 'That is more than you have.',
  'hand-not-over': 'You can show your cards when the hand is over.',
  'nothing-to-show': 'You have no cards to show.',
  'turn-over': 'That turn is already over.',
  'not-seated': 'You have no seat in this tournament.',
  paused: 'Play is paused.',
  'no-such-table': 'This table has closed.',
  muted: 'The staff have muted you.',
  'not-signed-in': 'You are signed out. Sign in again to go on.',
  'not-for-token': 'An API token cannot play this seat.',
  'too-fast': 'That was too fast. Wait a moment and try again.',
  unavailable: 'That did not reach the room. Try again.',
};
