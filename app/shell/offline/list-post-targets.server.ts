import type { EntryContext } from '@remix-run/node';
import type { PostTarget } from '../../ui/forms/post-targets';

/** The routes that a page may call without going to them. */
export function listPostTargets({
  manifest: { routes },
  routeModules,
}: EntryContext): PostTarget[] {
  const pathOf = (id: string | undefined): string[] =>
    id === undefined ? [] : [...pathOf(routes[id]?.parentId), routes[id]?.path ?? ''];
  // A plain `fetch` needs none of its route's script.
  const isFetched = (id: string): boolean =>
    (routeModules[id]?.handle as { postedByFetch?: true } | undefined)?.postedByFetch === true;
  return Object.values(routes)
    .filter((route) => (route.hasAction || route.hasClientLoader) && !isFetched(route.id))
    .map(({ id, module }) => ({
      path: `/${pathOf(id).filter(Boolean).join('/')}`,
      module,
      ...(!routeModules[id]?.default && { pageless: true }),
    }));
}
