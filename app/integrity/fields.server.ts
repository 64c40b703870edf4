/** What the pages and the API take alike. */

import { z } from 'zod';
import { CASE_TEXT_LENGTH } from '../../engine/integrity/terms';
import { lineOfText, tidyText } from '../../engine/text';

export const reportText = lineOfText('Say what you saw.', CASE_TEXT_LENGTH);
export const noteText = lineOfText('Write a note.', CASE_TEXT_LENGTH);
export const disqualifyReason = lineOfText('Give the reason, which the player sees.', 200);

export const replyText = z
  .string('Use plain text.')
  .overwrite(tidyText)
  .max(CASE_TEXT_LENGTH, `Use at most ${CASE_TEXT_LENGTH} characters.`)
  .default('');

export const caseNumber = z.coerce.number().int().min(1).max(1e15);
