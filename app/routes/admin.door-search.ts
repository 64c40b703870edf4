import type { LoaderFunctionArgs } from '@remix-run/node';
import type { ClientLoaderFunctionArgs } from '@remix-run/react';
import { z } from 'zod';
import { searchDoorNames, type DoorName } from '../../db/guests/guests';
import { requireStaff } from '../http/access/guards.server';
import { parseQuery, searchText } from '../http/params.server';

const NAMES_SHOWN = 100;

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ names: DoorName[]; more: boolean }> {
  await requireStaff(args);
  const { search } = parseQuery(args.request, z.object({ search: searchText }));
  const names = await searchDoorNames(args.context.db.sql, search, NAMES_SHOWN);
  return { names, more: names.length === NAMES_SHOWN };
}

/** A search that fails must not take away the page around it. */
export function clientLoader({ serverLoader }: ClientLoaderFunctionArgs): Promise<unknown> {
  return serverLoader().catch(() => null);
}
