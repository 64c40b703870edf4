import type { LoaderFunctionArgs } from '@remix-run/node';
import { dataUrlOf, loadAvatars } from '../../club/pictures/load-avatars';
import { AVATARS_PER_REQUEST } from '../../engine/pictures/faces';
import { requireViewer } from '../http/access/guards.server';

/** All of a page's avatars in one answer. Its address holds their version, so it never changes. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireViewer(args);
  const keys = (new URL(args.request.url).searchParams.get('of') ?? '').split(',');
  if (keys.length > AVATARS_PER_REQUEST) {
    return new Response(`Ask for ${AVATARS_PER_REQUEST} avatars at most.`, { status: 400 });
  }
  const pictures = await loadAvatars(args.context.db.sql, keys);
  return Response.json(
    Object.fromEntries(Array.from(pictures, ([key, picture]) => [key, dataUrlOf(picture)])),
    { headers: { 'Cache-Control': 'private, max-age=604800, immutable' } },
  );
}
