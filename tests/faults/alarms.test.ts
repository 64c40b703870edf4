import { expect } from 'vitest';
import { askHost } from '../../app/floor/in-play.server';
import { troubleOf } from '../../app/floor/trouble';
import { loader as healthz } from '../../app/routes/healthz';
import { advanceBlinds } from '../../jobs/advance-blinds';
import { checkHealth } from '../../jobs/monitoring/health';
import { startTournaments } from '../../jobs/start-tournaments';
import { roomTest } from '../play/card-room';
import { gather, nextTurn } from '../play/player';

roomTest('a stalled table and an error each reach /healthz and the admin’s floor', async (room) => {
  const { id, players } = await gather(room, 2);
  const { parts, hosts } = room.manualWorker();
  await startTournaments(parts, hosts);
  await expect.poll(() => players.every((player) => player.table())).toBe(true);
  advanceBlinds(hosts);
  await nextTurn(players);

  async function alarms() {
    const context = { db: room.db, health: () => checkHealth([], hosts) };
    const response = await healthz({ context });
    const event = await room.details(id);
    const floor = troubleOf(event, await askHost(room.bus, event));
    return [response.status, (await response.json()).problems, floor];
  }
  expect(await alarms()).toEqual([200, [], null]);

  hosts.all()[0].step((t) => (t.tables.open.get(0).dueAt = null));
  expect(await alarms()).toEqual([
    503,
    [`Tournament ${id} has stalled at table 0.`],
    '1 table seems stuck.',
  ]);

  hosts.all()[0].step(() => {
    throw new Error('A bug');
  });
  await hosts.adoptOrphans();
  expect(await alarms()).toEqual([
    503,
    [`Tournament ${id} was paused by an error.`],
    expect.stringContaining('An error paused it'),
  ]);
});
