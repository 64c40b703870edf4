import { plural } from '../ui/format/numbers';

export const HANDS_ARCHIVED =
  'The hands of this event have been archived. The club’s owner can bring them back.';

export const HAND_ARCHIVED = 'This hand has been archived. The club’s owner can bring it back.';

export const LAST_HAND_ARCHIVED =
  'Your last hand has been archived. The club’s owner can bring it back.';

/** "The hands of 3 events have been archived". */
export function archivedInWords(events: number, whose: string): string {
  return `The hands of ${plural(events, 'event')} that ${whose} entered have been archived`;
}
