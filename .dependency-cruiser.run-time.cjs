// Rules about what is loaded at run time, when imports of types alone have been erased.
const { builtinModules } = require('node:module');
const { options } = require('./.dependency-cruiser.cjs');

module.exports = {
  forbidden: [
    {
      name: 'safe-in-a-browser',
      comment: 'These are sent to the browser.',
      from: { path: '^(engine|files|live/protocol|live/client)[./]' },
      to: { reachable: true, path: ['^node:', `^(${builtinModules.join('|')})$`] },
    },
    {
      name: 'light-in-a-browser',
      comment: 'Every table page loads the socket protocol and its client.',
      from: { path: '^live/(protocol|client)[./]' },
      to: { reachable: true, path: 'node_modules/(zod|ws|pino)/' },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: { ...options, tsPreCompilationDeps: false },
};
