import { z } from 'zod';
import type { ClubServices } from '../../club/command';
import {
  dropUnclaimed,
  importMembers,
  previewImport,
  renewClaimLink,
  type ClaimLink,
  type ImportPreview,
} from '../../club/members/imports';
import {
  MAX_LIST_BYTES,
  readMemberList,
  type ListChoices,
  type MemberList,
} from '../../files/members/read-list';
import { decodeText } from '../../files/text';
import { PASTED_TEXT_LEFT_OUT } from '../http/forms/sheet-fields.server';

const column = z
  .string()
  .regex(/^\d\d?$/)
  .transform(Number)
  .optional()
  .catch(undefined);

export const importSchema = z.discriminatedUnion('intent', [
  z.object({
    intent: z.enum(['preview', 'import']),
    file: z.instanceof(Blob).optional().catch(undefined),
    text: z.string().default(''),
    nameColumn: column,
    balanceColumn: column,
  }),
  z.object({ intent: z.enum(['renew', 'drop']), id: z.guid() }),
]);

/** `text` and `choices` come back with the confirmation, and the list is read again then. */
export type Preview = ImportPreview &
  Omit<MemberList, 'rows'> & { text: string; choices: ListChoices };

export interface ImportResult {
  preview?: Preview;
  /** A list that could be read if the owner named its columns. */
  unread?: { problem: string; headings: string[] };
  links?: ClaimLink[];
}

type Problem = { problem: string | Record<string, string> };

const CLAIMED = 'They have claimed their account already.';
const TOO_LARGE = 'That is larger than 1 MB, which is far more than a list of members needs.';

export async function runImport(
  services: ClubServices,
  adminId: string,
  form: z.output<typeof importSchema>,
): Promise<ImportResult | Problem> {
  if ('id' in form) {
    if (form.intent === 'drop')
      return (await dropUnclaimed(services, adminId, form.id)).ok ? {} : { problem: CLAIMED };
    const link = await renewClaimLink(services, adminId, form.id);
    return link.ok ? { links: [link] } : { problem: CLAIMED };
  }

  const source = form.file?.size ? form.file : new Blob([form.text]);
  const refused = (problem: string) => ({
    problem: { [source === form.file ? 'file' : 'text']: problem },
  });
  if (source.size === 0) return refused('Choose a file, or paste the list here.');
  if (source.size > MAX_LIST_BYTES) return refused(TOO_LARGE);
  const text = decodeText(new Uint8Array(await source.arrayBuffer()));
  if (text === null)
    return refused('This is not a CSV or JSON file. Save the sheet as CSV, or paste its cells.');
  const choices = { nameColumn: form.nameColumn, balanceColumn: form.balanceColumn };
  const list = readMemberList(text, choices);
  if ('problem' in list) {
    const { problem, headings } = list;
    return headings ? { unread: { problem, headings } } : refused(problem);
  }

  if (form.intent === 'preview') {
    const { rows, ...reading } = list;
    if (source === form.file && form.text.trim()) {
      reading.notes.unshift(PASTED_TEXT_LEFT_OUT);
    }
    return {
      preview: { ...(await previewImport(services.db.sql, rows)), ...reading, text, choices },
    };
  }
  const links = await importMembers(services, adminId, list.rows);
  return links.length > 0 ? { links } : { problem: 'Everybody in this list is here already.' };
}
