const REASONS: Partial<Record<string, string>> = {
  'too-few-credits': 'You had too few credits',
  'no-ticket': 'You no longer had a ticket for it',
  'not-invited': 'You were no longer on its guest list',
  'price-changed': 'Its price had changed',
};

/** For the page and the message: why the first on a waiting list did not get the place. */
export function passedOverText(refusal: string): string {
  const reason = REASONS[refusal] ?? 'You could not be registered';
  return `${reason} when your turn came, so you are off the waiting list.`;
}
