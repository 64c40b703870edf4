import { fileURLToPath } from 'node:url';
import { vitePlugin as remix } from '@remix-run/dev';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { chunkByPart, scopedName } from './cli/checkout/web-assets.js';
import remixConfig from './remix.config.js';

const APP = normalizePath(fileURLToPath(new URL('app', import.meta.url)));

/** Gives every route the exports that keep its page standing when a post fails. */
const failedPosts: Plugin = {
  name: 'failed-posts',
  enforce: 'pre',
  transform(code, id) {
    const isRoute = id.startsWith(APP) && /^\/(root|routes\/.+)\.tsx?$/.test(id.slice(APP.length));
    if (!isRoute) return null;
    const missing = ['clientAction', 'shouldRevalidate'].filter(
      (name) => !new RegExp(`^export .*\\b${name}\\b`, 'm').test(code),
    );
    const from = JSON.stringify(`${APP}/shell/offline/route-exports.ts`);
    return { code: `${code}\nexport { ${missing.join(', ')} } from ${from};\n`, map: null };
  },
};

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [failedPosts, remix(remixConfig)],
  logLevel: 'warn',
  // Otherwise the server's bundle also holds React's development builds, which every start would parse.
  define: isSsrBuild ? { 'process.env.NODE_ENV': '"production"' } : {},
  build: {
    target: 'es2022',
    // The content security policy allows no script or style from a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: isSsrBuild ? {} : { output: { manualChunks: chunkByPart() } },
  },
  css: { modules: { generateScopedName: scopedName } },
  worker: { format: 'es' },
  // Installed as a dependency, the package may have another React hoisted beside it.
  // sharp is native code, and is loaded only when needed. The server has already loaded Remix's
  // Node adapter, and bundled it would also bring a megabyte of polyfills for every start to run.
  ssr: command === 'build' ? { noExternal: true, external: ['sharp', '@remix-run/node'] } : {},
}));
