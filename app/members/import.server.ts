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
import { MAX_LIST_BYTES, readMemberList, type MemberList } from '../../files/members/read-list';
import { decodeText } from '../../files/text';

export const importSchema = z.discriminatedUnion('intent', [
  z.object({
    intent: z.enum(['preview', 'import']),
    file: z.instanceof(Blob).optional().catch(undefined),
    text: z.string().default(''),
  }),
  z.object({ intent: z.enum(['renew', 'drop']), id: z.guid() }),
]);

/** `text` comes back with the confirmation, and is read again then. */
export type Preview = ImportPreview & Pick<MemberList, 'columns'> & { text: string };

export interface ImportResult {
  preview?: Preview;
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
    return refused('This is not a CSV file. Save the sheet as CSV, or paste its cells.');
  const list = readMemberList(text);
  if ('problem' in list) return refused(list.problem);

  if (form.intent === 'preview') {
    return {
      preview: {
        ...(await previewImport(services.db.sql, list.rows)),
        columns: list.columns,
        text,
      },
    };
  }
  const links = await importMembers(services, adminId, list.rows);
  return links.length > 0 ? { links } : { problem: 'Everybody in this list is here already.' };
}
