import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { GAMES } from '../../engine/event/kinds';
import { requireMember } from '../http/access/guards.server';
import { parseQuery } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { Figures } from '../stats/Figures';
import { loadFigures, type MyFigures } from '../stats/load-figures.server';
import { MyGameHeader } from '../stats/MyGameHeader';

const querySchema = z.object({
  game: z.enum(GAMES).optional().catch(undefined),
  practice: z.stringbool().optional().catch(undefined),
});

export const meta = titled('My game');

export async function loader(args: LoaderFunctionArgs): Promise<MyFigures> {
  const { id } = await requireMember(args);
  return loadFigures(args.context.db.sql, id, parseQuery(args.request, querySchema));
}

export default function MyGame(): ReactElement {
  return (
    <>
      <MyGameHeader tab="Figures" />
      <Figures {...useLoaderData<typeof loader>()} />
    </>
  );
}
