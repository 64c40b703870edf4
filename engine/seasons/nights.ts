/** Results from before a club moved here. */

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** `2027-01-31` as `31 Jan 2027`. It is the club's date, so no device's zone may shift it. */
export function formatDay(day: string, { year = true } = {}): string {
  const date = `${Number(day.slice(8))} ${MONTHS[Number(day.slice(5, 7)) - 1] ?? ''}`;
  return year ? `${date} ${day.slice(0, 4)}` : date;
}

/** A night has a name, a day or both. */
export interface NightLabel {
  name: string;
  day: string | null;
}

export function nightTitle({ name, day }: NightLabel): string {
  return [name, day && formatDay(day)].filter(Boolean).join(', ');
}
