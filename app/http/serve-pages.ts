import { createRequestHandler, type GetLoadContextFunction } from '@remix-run/express';
import type { ServerBuild } from '@remix-run/node';
import type { RequestHandler } from 'express';

type Routes = ServerBuild['routes'];

/** The first part of a request for loader data, as in `/tournaments/12/play.data` or `/play.data`. */
const DATA_SECTION = /^\/([\w-]+)(?:\/.*)?\.data$/;

/**
 * Remix compiles and ranks every route three times a request, which was a sixth of all that a
 * loader's answer cost. So a request for data meets only the routes of its own section. A whole
 * page needs them all, to render.
 */
export function servePages(
  build: ServerBuild,
  getLoadContext: GetLoadContextFunction,
): RequestHandler {
  const handlerOf = (routes: Routes): ReturnType<typeof createRequestHandler> =>
    createRequestHandler({ build: { ...build, routes }, mode: 'production', getLoadContext });
  const whole = handlerOf(build.routes);
  const sections = new Map(
    Array.from(routesBySection(build.routes), ([name, routes]) => [name, handlerOf(routes)]),
  );
  return (request, response, next) => {
    const handler = sections.get(DATA_SECTION.exec(request.path)?.[1] ?? '') ?? whole;
    // It hands its errors to `next`.
    void handler(request, response, next);
  };
}

/** Each section has its own routes, and those that could match in any. */
export function routesBySection(routes: Routes): Map<string, Routes> {
  function sectionOf(id: string | undefined): string | null {
    const route = routes[id ?? ''];
    if (!route) return null;
    return sectionOf(route.parentId) ?? (route.path ? (route.path.split('/')[0] ?? null) : null);
  }
  const isFixed = (section: string | null): section is string => /^[\w-]+$/.test(section ?? '');
  const within = (name: string): Routes =>
    Object.fromEntries(
      Object.entries(routes).filter(([id]) => sectionOf(id) === name || !isFixed(sectionOf(id))),
    );
  const names = new Set(Object.keys(routes).map(sectionOf).filter(isFixed));
  return new Map(Array.from(names, (name) => [name, within(name)]));
}
