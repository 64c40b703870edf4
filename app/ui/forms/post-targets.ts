import { matchRoutes } from '@remix-run/react';
import { useEffect } from 'react';

/**
 * For a form that posts to another page. Remix fetches a route's script when something is first
 * posted to it, and reloads the page if that fails. So it is fetched now, while there is a connection.
 */
export function usePostTarget(action: string | undefined): void {
  useEffect(() => {
    if (!action) return;
    for (const { route } of matchRoutes(listTargets(), action) ?? []) {
      if (route.id in window.__remixRouteModules) continue;
      import(/* @vite-ignore */ route.module).catch(() => undefined);
    }
  }, [action]);
}

function listTargets(): { id: string; path: string; module: string }[] {
  const { routes } = window.__remixManifest;
  const pathOf = (id: string | undefined): string[] =>
    id === undefined ? [] : [...pathOf(routes[id]?.parentId), routes[id]?.path ?? ''];
  return Object.values(routes)
    .filter(({ hasAction }) => hasAction)
    .map(({ id, module }) => ({ id, module, path: `/${pathOf(id).filter(Boolean).join('/')}` }));
}
