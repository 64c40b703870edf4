import type { LoaderFunctionArgs } from '@remix-run/node';
import type { ClientLoaderFunctionArgs } from '@remix-run/react';
import { z } from 'zod';
import { MEMBER_SEARCH_LIMIT, searchMembers, type NamedMember } from '../../db/members/search';
import { requireStaff } from '../http/access/guards.server';
import { parseQuery, searchText } from '../http/params.server';

const schema = z.object({ search: searchText, notIn: z.guid().nullable().catch(null) });

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ members: NamedMember[]; more: boolean }> {
  await requireStaff(args);
  const { search, notIn } = parseQuery(args.request, schema);
  const members = await searchMembers(args.context.db.sql, search, notIn);
  return { members, more: members.length === MEMBER_SEARCH_LIMIT };
}

/** A search that fails must not take away the form around it. */
export function clientLoader({ serverLoader }: ClientLoaderFunctionArgs): Promise<unknown> {
  return serverLoader().catch(() => null);
}
