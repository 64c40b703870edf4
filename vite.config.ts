import { vitePlugin as remix } from '@remix-run/dev';
import { defineConfig } from 'vite';
import remixConfig from './remix.config.js';

export default defineConfig(({ command }) => ({
  plugins: [remix(remixConfig)],
  logLevel: 'warn',
  build: {
    target: 'es2022',
    // The content security policy allows no script or style from a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  worker: { format: 'es' },
  // Installed as a dependency, the package may have another React hoisted beside it.
  ssr: command === 'build' ? { noExternal: true } : {},
}));
