import { matchRoutes } from '@remix-run/react';
import { createContext, useContext, useEffect } from 'react';

/**
 * Remix fetches a route's script when something is first posted to it, and reloads the page if that
 * fails. So the scripts are fetched beforehand, while there is a connection.
 */
export interface PostTarget {
  path: string;
  /** The address of its script. */
  module: string;
  pageless?: boolean;
}

/** The `<meta>` that carries the list from the server to the browser. */
export const POST_TARGETS = 'post-targets';

export const PostTargetsContext = createContext<PostTarget[]>([]);

/** These are few and tiny, so every page has them all. */
export function usePagelessTargets(): void {
  const targets = useContext(PostTargetsContext);
  useEffect(() => targets.filter(({ pageless }) => pageless).forEach(load), [targets]);
}

/** For a form that posts to another page. */
export function usePostTarget(action: string | undefined): void {
  const targets = useContext(PostTargetsContext);
  useEffect(() => {
    if (action) matchRoutes(targets, action)?.forEach(({ route }) => load(route));
  }, [targets, action]);
}

function load({ module }: PostTarget): void {
  import(/* @vite-ignore */ module).catch(() => undefined);
}
