import { format, resolveConfig } from 'prettier';
import { createGenerator } from 'ts-json-schema-generator';
import { expect, test } from 'vitest';
import { packagePath } from '../../runtime/package-root';
import { RELEASES } from '../upgrade/releases';
import { frameFaults, SCHEMA_FILE } from './frame-schema';

const ROOTS = ['ClientMessage', 'ServerMessage'];
/** TypeScript has one type of number, and these are whole. */
const WHOLE = ['Cents', 'Chips', 'Seat'];

function generate() {
  const generator = createGenerator({
    path: packagePath('live/protocol.ts'),
    tsconfig: packagePath('tsconfig.json'),
    skipTypeCheck: true,
    // A frame may gain keys.
    additionalProperties: true,
  });
  const schemas = ROOTS.map((root) => generator.createSchema(root));
  const definitions = Object.assign({}, ...schemas.map((schema) => schema.definitions));
  for (const name of WHOLE) definitions[name].type = 'integer';
  return {
    $schema: schemas[0].$schema,
    $comment: 'Generated from live/protocol.ts by "npm run protocol". Do not edit.',
    title: 'Shuffleup socket frames',
    description:
      'A client sends a ClientMessage, and receives a ServerMessage. Later versions may add ' +
      'keys, types and values, so ignore what you do not know.',
    anyOf: schemas.map(({ $ref }) => ({ $ref })),
    definitions: Object.fromEntries(
      Object.keys(definitions)
        .sort()
        .map((name) => [name, definitions[name]]),
    ),
  };
}

test('the schema is what the types give: "npm run protocol" makes it again', async () => {
  const style = { ...(await resolveConfig(SCHEMA_FILE)), filepath: SCHEMA_FILE };
  await expect(await format(JSON.stringify(generate()), style)).toMatchFileSnapshot(SCHEMA_FILE);
});

test('it takes every frame that a release has taken', () => {
  const frames = RELEASES.flatMap(({ clientFrames }) =>
    clientFrames.map((line) => JSON.parse(line)),
  );
  expect(frameFaults('ClientMessage', frames)).toEqual([]);
});

const id = '6f1d2c3e-0000-4000-8000-000000000001';
const raise = (to: unknown) => ({ type: 'act', hand: 1, turn: 0, action: { type: 'raise', to } });
const update = (event: object) => ({
  type: 'table',
  topic: `table:${id}:0`,
  seq: 1,
  now: 0,
  events: [event],
});

test.each([
  ['ClientMessage', { type: 'watch', topic: `table:${id}:1` }, { topic: `table:${id}` }],
  [
    'ClientMessage',
    { type: 'command', id: 1, tournamentId: id, command: raise(300) },
    { command: raise(2.5) },
  ],
  ['ServerMessage', { type: 'refused', id: 1, code: 'turn-over' }, { code: 'no-reason' }],
  [
    'ServerMessage',
    { type: 'heartbeat', serverTime: 1, latest: { [`seat:${id}`]: 3 } },
    { latest: { [`seat:${id}`]: '3' } },
  ],
  [
    'ServerMessage',
    update({ type: 'collected', pots: [50] }),
    update({ type: 'collected', pots: 50 }),
  ],
  [
    'ServerMessage',
    update({ type: 'board', street: 'turn', cards: ['Td'] }),
    update({ type: 'board', street: 'turn', cards: ['10d'] }),
  ],
])('it tells a good %s from a spoilt one (%#)', (root, good, spoilt) => {
  expect(frameFaults(root, [good, { ...good, later: true }])).toEqual([]);
  expect(frameFaults(root, [{ ...good, ...spoilt }])).toHaveLength(1);
  expect(frameFaults(root, [{ ...good, later: true }], { exact: true })).toHaveLength(1);
});
