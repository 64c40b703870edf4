import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { useApi } from './api-room';

export const SLOW = { timeout: 60_000 };
export const REBUYS = { rebuySeconds: 3600, maxRebuys: 1, rebuyCents: 500, rebuyChips: 5000 };

/** An in-person 10+1 event, and its director. */
export async function openNight(api: ReturnType<typeof useApi>, settings = {}) {
  const id = await api.club.event({ format: 'in_person', ...settings });
  const path = `/tournaments/${id}/night`;
  const read = async () => (await api.ask(`GET ${path}`)).json.night;
  const send = (body: object) => api.outcome(`POST ${path}/acts`, { token: api.admin, body });
  const order = async (act: object) => ({ key: randomUUID(), seen: (await read())?.revision, act });
  const night = {
    ...{ id, read, send, order },
    try: async (act: object) => send(await order(act)),
    async act(act: object) {
      expect(await night.try(act)).toBe('200');
    },
    async draw() {
      await night.act({ action: 'draw' });
      await expect.poll(read, SLOW).toBeTruthy();
    },
    /** The latest entry of the player with this id or name. */
    entry: async (who: string) =>
      (await read()).entries.findLast(({ player_id, name }) => [player_id, name].includes(who)),
    async bust(who: string, by: string) {
      const [victim, winner] = [await night.entry(who), await night.entry(by)];
      await night.act({ action: 'bust_out', entry_id: victim.entry_id, by: [winner.entry_id] });
    },
    async undo(action: string) {
      const { number } = (await read()).acts.find((act) => act.action === action);
      return night.try({ action: 'undo', number });
    },
    async confirm() {
      await night.act({ action: 'confirm' });
      await expect
        .poll(async () => (await api.ok(`GET /tournaments/${id}`)).status, SLOW)
        .toBe('completed');
    },
  };
  return night;
}
