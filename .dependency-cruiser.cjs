/** Each folder, and the other folders that it may import. */
const MAY_IMPORT = {
  engine: [],
  runtime: [],
  supabase: ['runtime'],
  db: ['engine', 'runtime'],
  live: ['engine', 'runtime'],
  jobs: ['engine', 'runtime', 'db', 'live'],
  app: ['engine', 'runtime', 'supabase', 'db', 'live'],
  cli: ['engine', 'runtime', 'supabase', 'db', 'live', 'jobs', 'app'],
};
const FOLDERS = [...Object.keys(MAY_IMPORT), 'tests', 'bench'];

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const barred = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  return {
    name: `${folder}-imports`,
    comment: `${folder}/ may import ${allowed.join(', ') || 'no other folder'}.`,
    from: { path: `^${folder}/` },
    to: { path: `^(${barred.join('|')})/` },
  };
});

module.exports = {
  forbidden: [
    ...layers,
    { name: 'resolvable', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:|[?]' } },
    { name: 'declared-package', from: {}, to: { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(build|data|test-results)/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
