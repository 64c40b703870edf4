import type { LoaderFunctionArgs } from '@remix-run/node';
import { readLogo } from '../../db/pictures/logo';
import { notFound } from '../http/refuse-page';

/** As public as the club's name, beside which the sign-in page shows it. */
export async function loader({ context, request }: LoaderFunctionArgs): Promise<Response> {
  const logo = await readLogo(context.db.sql);
  if (!logo) throw notFound('logo');
  const current = new URL(request.url).searchParams.get('v') === logo.version;
  return new Response(new Uint8Array(logo.image), {
    headers: {
      'Content-Type': 'image/webp',
      'Cache-Control': current ? 'public, max-age=31536000, immutable' : 'no-cache',
    },
  });
}
