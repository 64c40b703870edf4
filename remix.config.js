/** @type {import('@remix-run/dev').VitePluginConfig} */
export default {
  // Remix empties this folder first, so the build is moved to build/web only once it is whole.
  buildDirectory: 'build/.staging/web',
  future: {
    v3_fetcherPersist: true,
    // With it on, being sent to a table while the page was reloading could leave a blank screen.
    v3_lazyRouteDiscovery: false,
    v3_relativeSplatPath: true,
    v3_routeConfig: true,
    v3_singleFetch: true,
    v3_throwAbortReason: true,
  },
};
