import type { LoaderFunctionArgs } from '@remix-run/node';
import { matchPath } from '@remix-run/react';
import { isId } from '../db/text';
import { loader as root } from './root';
import { loader as lobby } from './routes/_index';
import { loader as admin } from './routes/admin';
import { loader as floor } from './routes/admin._index';
import { loader as eventBooks } from './routes/admin.books.$id';
import { loader as books } from './routes/admin.books._index';
import { loader as messages } from './routes/admin.messages';
import { loader as manageSeason } from './routes/admin.seasons.$id._index';
import { loader as templates } from './routes/admin.templates._index';
import { loader as eventFloor } from './routes/admin.tournaments.$id._index';
import { loader as cancel } from './routes/admin.tournaments.$id.cancel';
import { loader as direct } from './routes/admin_.tournaments.$id.direct';
import { loader as reports } from './routes/reports';
import { loader as season } from './routes/seasons.$id._index';
import { loader as event } from './routes/tournaments.$id._index';
import { loader as clock } from './routes/tournaments.$id.clock';
import { loader as shuffle } from './routes/tournaments.$id.shuffle';
import { loader as waiting } from './routes/waiting';
import { loader as wallet } from './routes/wallet';

type Loader<T> = (args: LoaderFunctionArgs) => Promise<T>;

/** Differs from `T` wherever JSON would change it, so that such a loader does not compile. */
type Json<T> = T extends Date | bigint | Map<unknown, unknown> | Set<unknown>
  ? never
  : T extends string | number
    ? T
    : { [Key in keyof T]: Json<T[Key]> };

function live<T>(id: string, path: string, load: Loader<T> & NoInfer<Loader<Json<T>>>) {
  return { id, path, load: load as Loader<unknown> };
}

const LIVE_ROUTES = [
  live('root', '/*', root),
  live('routes/_index', '/', lobby),
  live('routes/admin', '/admin/*', admin),
  live('routes/admin._index', '/admin', floor),
  live('routes/admin.books._index', '/admin/books', books),
  live('routes/admin.books.$id', '/admin/books/:id', eventBooks),
  live('routes/admin.messages', '/admin/messages', messages),
  live('routes/admin.seasons.$id._index', '/admin/seasons/:id', manageSeason),
  live('routes/admin.templates._index', '/admin/templates', templates),
  live('routes/admin.tournaments.$id._index', '/admin/tournaments/:id', eventFloor),
  live('routes/admin.tournaments.$id.cancel', '/admin/tournaments/:id/cancel', cancel),
  live('routes/admin_.tournaments.$id.direct', '/admin/tournaments/:id/direct', direct),
  live('routes/tournaments.$id.clock', '/tournaments/:id/clock', clock),
  live('routes/reports', '/reports', reports),
  live('routes/seasons.$id._index', '/seasons/:id', season),
  live('routes/tournaments.$id._index', '/tournaments/:id', event),
  live('routes/tournaments.$id.shuffle', '/tournaments/:id/shuffle', shuffle),
  live('routes/waiting', '/waiting', waiting),
  live('routes/wallet', '/wallet', wallet),
];

/** `/fresh/PAGE`: the data of that page's live routes, by route id. A guard's refusal passes through. */
export async function loadFresh(args: LoaderFunctionArgs): Promise<Response> {
  const page = new URL(args.request.url);
  page.pathname = `/${args.params['*'] ?? ''}`;
  const request = new Request(page, { headers: args.request.headers });
  const loading = LIVE_ROUTES.flatMap(({ id, path, load }) => {
    const params = matchPath(path, page.pathname)?.params;
    // `/admin/seasons/new` is another page, and not a season.
    if (!params || (params.id !== undefined && !isId(params.id))) return [];
    return load({ ...args, request, params }).then((data) => [id, data] as const);
  });
  const body = Buffer.from(JSON.stringify(Object.fromEntries(await Promise.all(loading))));
  // With its length known, a short answer is not zipped.
  const headers = { 'Content-Type': 'application/json', 'Content-Length': String(body.length) };
  return new Response(body, { headers });
}
