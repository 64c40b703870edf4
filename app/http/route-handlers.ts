import { createRequestHandler, type RequestHandler } from '@remix-run/express';
import type { ServerBuild } from '@remix-run/node';
import { matchRoutes, type AgnosticRouteObject } from '@remix-run/router';
import { LRUCache } from 'lru-cache';

type Options = Omit<Parameters<typeof createRequestHandler>[0], 'build'> & { build: ServerBuild };

const PAGE_DATA = /(?:_root)?\.data$/;
const IDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const ANY_ID = '00000000-0000-0000-0000-000000000000';
const PATHS_REMEMBERED = 1000;

/**
 * Remix ranks and compiles every route's path twice for each request, which is a third of the cost
 * of a page's data. So each kind of address is matched once, and then served by a handler that has
 * only the matching routes. A whole page gets them all, since rendering needs them.
 */
export function createRouteHandlers(options: Options): RequestHandler {
  const { build } = options;
  const tree = routesUnder(build, undefined);
  const withAllRoutes = createRequestHandler(options);

  function handlerFor(path: string): RequestHandler {
    const ids = matchRoutes(tree, path.replace(PAGE_DATA, ''))?.map(({ route }) => route.id) ?? [];
    const matching = Object.entries(build.routes).filter(([id]) => ids.includes(id));
    const leaf = build.routes[ids.at(-1) ?? ''];
    const renders = !leaf || (Boolean(leaf.module.default) && !PAGE_DATA.test(path));
    if (renders || leaf.module.ErrorBoundary) return withAllRoutes;
    return createRequestHandler({
      ...options,
      build: { ...build, routes: Object.fromEntries(matching) },
    });
  }

  const handlers = new LRUCache<string, RequestHandler>({
    max: PATHS_REMEMBERED,
    memoMethod: handlerFor,
  });
  return (request, response, next) => {
    // As Remix reads it, with `..` resolved.
    const { pathname } = new URL(`http://room${request.originalUrl}`);
    return handlers.memo(pathname.replaceAll(IDS, ANY_ID))(request, response, next);
  };
}

function routesUnder(build: ServerBuild, parentId: string | undefined): AgnosticRouteObject[] {
  return Object.values(build.routes)
    .filter((route) => route.parentId === parentId)
    .map(({ id, path, index }) =>
      index ? { id, path, index } : { id, path, children: routesUnder(build, id) },
    );
}
