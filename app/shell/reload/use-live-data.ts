import { useLoaderData } from '@remix-run/react';
import { createContext, useContext } from 'react';

export const RefreshContext = createContext({
  /** Keyed by the loader data that each replaces, so whatever Remix loads later wins. */
  fresh: new Map<unknown, unknown>(),
  isIdle: (): boolean => false,
  /** Resolves to false if it has to be tried again. */
  refresh: () => Promise.resolve(false),
});

export function useFresh<T>(loaded: T): T {
  return (useContext(RefreshContext).fresh.get(loaded) ?? loaded) as T;
}

/** `useLoaderData`, with background refreshes. The route needs a row in `app/live-pages.server.ts`. */
export function useLiveData<Loader>(): ReturnType<typeof useLoaderData<Loader>> {
  return useFresh(useLoaderData<Loader>());
}
