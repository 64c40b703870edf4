type RouteModule = (typeof window.__remixRouteModules)[string];

/** Without their server's half, these are a line or two each. */
const PAGELESS = import.meta.glob<RouteModule>('../../routes/*.ts', { eager: true });

/**
 * Hands Remix the scripts of the routes that have no page. It would otherwise fetch each when
 * something is first sent there, and reload the page if the connection were down.
 */
export function providePagelessRoutes(): void {
  for (const [file, module] of Object.entries(PAGELESS)) {
    window.__remixRouteModules[file.slice('../../'.length, -'.ts'.length)] ??= module;
  }
}
