import { Meta, UNSAFE_RemixContext as RemixContext, useMatches } from '@remix-run/react';
import { useContext, type ReactElement } from 'react';
import { must } from '../../../engine/invariant';
import { RefreshContext } from './use-live-data';

/**
 * Remix's `Meta`, with background refreshes, so that the tab's title follows the page. `Meta` takes
 * no data of ours, so each route's `meta` is wrapped where it looks for them.
 */
export function FreshMeta(): ReactElement {
  const remix = must(useContext(RemixContext));
  const { fresh } = useContext(RefreshContext);
  const refreshed = <T extends { data: unknown }>(loaded: T): T => ({
    ...loaded,
    data: fresh.get(loaded.data) ?? loaded.data,
  });

  const routeModules = { ...remix.routeModules };
  for (const { id } of useMatches()) {
    const route = routeModules[id];
    const loadedMeta = route?.meta;
    if (!route || !loadedMeta) continue;
    const meta: typeof loadedMeta = (args) =>
      loadedMeta({ ...refreshed(args), matches: args.matches.map(refreshed) });
    routeModules[id] = { ...route, meta };
  }
  return (
    <RemixContext.Provider value={{ ...remix, routeModules }}>
      <Meta />
    </RemixContext.Provider>
  );
}
