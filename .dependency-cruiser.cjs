/** Each folder, and the other folders that it may import. */
const BELOW_CLUB = ['engine', 'files', 'runtime', 'supabase', 'db', 'live'];
const MAY_IMPORT = {
  engine: [],
  files: ['engine'],
  runtime: [],
  supabase: ['runtime'],
  db: ['engine', 'runtime'],
  live: ['engine', 'runtime'],
  club: BELOW_CLUB,
  jobs: [...BELOW_CLUB, 'club'],
  app: [...BELOW_CLUB, 'club'],
  cli: [...BELOW_CLUB, 'club', 'jobs', 'app'],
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
    {
      name: 'knows-no-feature',
      comment: 'Every feature builds on app/ui/ and app/http/.',
      from: { path: '^app/(ui|http)/' },
      to: { path: '^app/', pathNot: '^app/(ui|http|shell)/' },
    },
    { name: 'no-cycles', from: { pathNot: '^tests/' }, to: { circular: true } },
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
