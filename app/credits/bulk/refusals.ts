import { MAX_BULK_MEMBERS, type BulkRefusal } from '../../../club/credits/bulk';
import { formatCount } from '../../ui/format/numbers';

export const BULK_PROBLEMS: Record<BulkRefusal, string> = {
  'already-done': 'That was sent twice, and has been done once.',
  'not-all-active': 'Some of those are not active members. Nothing was changed.',
  'too-many-members': `That is more than ${formatCount(MAX_BULK_MEMBERS)} members. Choose fewer at a time.`,
  'nobody-affected': 'That would change nobody’s credits.',
  'too-much': 'That adds up to more than the books can hold.',
};
