import { describe, expect, test } from 'vitest';
import { OPERATIONS } from '../../app/api';
import { openApiDocument } from '../../app/http/api/openapi';
import { parseMessage } from '../../live/gateway/messages';
import { RIGHTS } from '../secrecy/routes';
import { apiBreaks } from './api-breaks';
import { RELEASES, strangeFrames } from './releases';

describe.each(RELEASES)('a program written for $version', ({ openApi, routes, clientFrames }) => {
  test('finds every operation of the API as it was', () => {
    const current = JSON.parse(JSON.stringify(openApiDocument(OPERATIONS)));
    expect(apiBreaks(openApi, current)).toEqual([]);
  });

  // tests/secrecy/rights.test.ts holds the running room to this table.
  test('finds every page address', () => {
    const isServed = ([method, path]: string[]) => RIGHTS[path]?.[method] !== undefined;
    expect(routes.filter((route) => !isServed(route.split(' ')))).toEqual([]);
  });

  test.each(clientFrames)('is understood when it sends %s', (frame) => {
    expect(parseMessage(frame)).toMatchObject({ message: JSON.parse(frame) });
  });
});

test('each kind of break in the API is noticed', () => {
  const [{ openApi }] = RELEASES;
  const changed = structuredClone(openApi);
  const { Tournament } = changed.components.schemas;
  const create = changed.paths['/api/v1/tournaments'].post.requestBody.content['application/json'];
  delete changed.paths['/api/v1/me'];
  delete Tournament.properties.name;
  Tournament.required = Tournament.required.filter((key) => key !== 'status');
  create.schema.required.push('game');
  create.schema.properties.buy_in_cents.maximum = 5;
  const breaks = apiBreaks(openApi, changed).join('\n');
  expect(breaks).toContain('getMe is gone');
  expect(breaks).toContain('answer.name is gone');
  expect(breaks).toContain('answer.status has become optional');
  expect(breaks).toContain('body.game has become required');
  expect(breaks).toContain('body.buy_in_cents has tighter bounds');
});

// Every frame that a test's player receives goes through this check: see tests/play/player.ts.
test('a frame may gain a key, and may not lose one', () => {
  const frames = [{ type: 'ack', id: 1, more: true }, { type: 'ack' }, { type: 'done', id: 1 }];
  expect(strangeFrames(frames)).toEqual(frames.slice(1));
});
