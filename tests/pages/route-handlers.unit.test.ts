import { once } from 'node:events';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { createRouteHandlers } from '../../app/http/route-handlers';

const ID = '3b1f6c52-7c0e-4d0a-9a55-0d9f1f2a3b4c';

function route(id: string, path: string | undefined, parentId?: string, page = false) {
  const loader = ({ params }) => Response.json({ id, params });
  return [id, { id, path, parentId, module: { loader, ...(page && { default: () => null }) } }];
}

async function serve() {
  const routes = Object.fromEntries([
    route('root', '', undefined, true),
    route('event', 'events/:id', 'root', true),
    route('new', 'events/new', 'root'),
    route('people', 'events/:id/people', 'root'),
    route('rest', '*', 'root', true),
  ]);
  const render = (_request, _status, _headers, { routeModules }) =>
    Response.json({ rendered: Object.keys(routeModules) });
  const build = {
    routes,
    entry: { module: { default: render } },
    assets: { routes: {} },
    future: { v3_singleFetch: true },
  };
  const server = express()
    .use(createRouteHandlers({ build, mode: 'production' }))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return (path: string) => fetch(`http://127.0.0.1:${server.address().port}${path}`);
}

test('each address reaches its own route, with its own ids, however often its kind was seen', async () => {
  const get = await serve();
  const answer = async (path: string) => (await get(path)).json();
  for (const id of [ID, ID.replace('3b', 'ff'), 'nonsense']) {
    expect(await answer(`/events/${id}/people`)).toEqual({ id: 'people', params: { id } });
  }
  expect(await answer('/events/%6eew')).toEqual({ id: 'new', params: {} });
});

test('a page’s data comes from it and its parents, and a whole page is rendered with every route', async () => {
  const get = await serve();
  const data = await (await get(`/events/${ID}.data`)).text();
  expect(['"root"', '"event"', ID, '"rest"'].map((part) => data.includes(part))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(await (await get(`/events/${ID}`)).json()).toEqual({
    rendered: ['root', 'event', 'new', 'people', 'rest'],
  });
});
