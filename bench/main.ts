import { codeOf, messageOf, UserError } from '../runtime/user-error';

interface Benchmark {
  run: (args: string[]) => void | Promise<void>;
}

const BENCHMARKS = new Map<string, () => Promise<Benchmark>>([
  ['engine', () => import('./engine')],
  ['field', () => import('./field')],
  ['live', () => import('./live/live')],
  ['sockets', () => import('./sockets/sockets')],
  ['moments', () => import('./moments/moments')],
  ['phone', () => import('./phone/phone')],
  ['churn', () => import('./churn/churn')],
  ['lookups', () => import('./lookups/lookups')],
  ['storage', () => import('./storage/storage')],
  ['reminders', () => import('./reminders/reminders')],
  ['files', () => import('./files/files')],
  ['audit', () => import('./audit/audit')],
  ['bots', () => import('./bots/bots')],
  ['chaos', () => import('./chaos/chaos')],
  ['partition', () => import('./partition/partition')],
  ['integrity', () => import('./integrity/integrity')],
]);

const [name = '', ...args] = process.argv.slice(2);
try {
  const load = BENCHMARKS.get(name);
  if (!load) {
    throw new UserError(`Usage: npm run bench -- ${[...BENCHMARKS.keys()].join('|')} [--json]`);
  }
  await (await load()).run(args);
} catch (error) {
  if (!(error instanceof UserError || codeOf(error)?.startsWith('ERR_PARSE_ARGS'))) throw error;
  console.error(messageOf(error));
  process.exitCode = 2;
}
