import type { LoaderFunctionArgs } from '@remix-run/node';
import { structureCsv, structureJson } from '../../files/structures/write-sheet';
import { requireStaff } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';
import { requireStructure } from '../structures/save.server';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(args);
  const { format, id } = args.params;
  if (format !== 'csv' && format !== 'json') throw notFound();
  const structure = await requireStructure(args.context.db.sql, id);
  const words = structure.name.normalize('NFD').replace(/\p{M}/gu, '').match(/\w+/g) ?? ['blinds'];
  return new Response(
    format === 'csv' ? structureCsv(structure) : structureJson(structure.name, structure),
    {
      headers: {
        'Content-Type': `${format === 'csv' ? 'text/csv' : 'application/json'}; charset=utf-8`,
        'Content-Disposition': `attachment; filename="${words.join('-')}.${format}"`,
      },
    },
  );
}
