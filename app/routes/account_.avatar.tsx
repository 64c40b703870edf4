import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { readAvatars } from '../../db/pictures/avatars';
import { requireMember } from '../http/access/guards.server';
import type { RefusedForm } from '../http/forms/parse-form.server';
import { pageNumber, parseQuery } from '../http/params.server';
import { submitAvatar } from '../pictures/acts.server';
import { AvatarSettings, type OwnAvatar } from '../pictures/AvatarSettings';
import { titled } from '../shell/page-meta';

export const meta = titled('Your avatar');

export async function loader(args: LoaderFunctionArgs): Promise<OwnAvatar> {
  const { id, name } = await requireMember(args);
  const [own] = await readAvatars(args.context.db.sql, [id]);
  const { set } = parseQuery(args.request, z.object({ set: pageNumber }));
  return {
    player: { playerId: id, name },
    face: own?.face ?? null,
    uploaded: Boolean(own?.image),
    set,
  };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  return submitAvatar(args.context, (await requireMember(args)).id, args.request);
}

export default function AvatarPage(): ReactElement {
  return <AvatarSettings {...useLoaderData<typeof loader>()} />;
}
