import type { Locator, Page } from '@playwright/test';
import { expect } from 'vitest';
import { register } from '../../../club/entries/register';
import type { EventInput } from '../../../engine/event/settings';
import { must } from '../../../engine/invariant';
import { ok } from '../../db/club';
import { see, type useClubRoom } from '../club-room';

type Club = ReturnType<typeof useClubRoom>;

export interface Member {
  id: string;
  name: string;
}

export function members(club: Club, ...names: string[]): Promise<Member[]> {
  return Promise.all(names.map(async (name) => ({ name, id: await club.member(name) })));
}

/** A sit-and-go for exactly these players unless told otherwise, with time to spare for a turn. */
export async function eventFor(
  club: Club,
  field: Member[],
  settings: Partial<EventInput> = {},
): Promise<string> {
  const seatsPerTable = Math.max(2, field.length);
  const tournamentId = await club.event({
    type: 'SNG',
    seatsPerTable,
    actionSeconds: 300,
    ...settings,
  });
  for (const { id: userId } of field) ok(await register(club, { tournamentId, userId }));
  return tournamentId;
}

export const turnOf = (page: Page): Locator => page.getByRole('group', { name: 'Your turn' });
export const potOf = (page: Page): Locator => page.getByRole('group', { name: 'Pot', exact: true });
export const finishOf = (page: Page): Locator => page.getByRole('dialog', { name: /^You / });

export function action(page: Page, name: string | RegExp): Locator {
  return turnOf(page).getByRole('button', { name, exact: true });
}

export function seatOf(page: Page, name: string): Locator {
  return page.getByRole('group', { name: new RegExp(`^Seat \\d+: ${name}`) });
}

export interface Player extends Member {
  page: Page;
}

/** Opens each member's seat, and gives them back with one whose turn it is first. */
export async function takeSeats(
  id: string,
  field: Member[],
  open: (member: Member) => Promise<Page>,
): Promise<Player[]> {
  const players = await Promise.all(
    field.map(async (member) => {
      const page = await open(member);
      await page.goto(`/tournaments/${id}/play`);
      return { ...member, page };
    }),
  );
  const first = players.indexOf(must(await whoseTurn(players)));
  return [...players.slice(first), ...players.slice(0, first)];
}

/** Strikes keys once the turn's buttons have come alive, and waits for a last key that plays. */
export async function strike(page: Page, ...keys: string[]): Promise<void> {
  await see(action(page, 'Fold')).toBeEnabled();
  const turn = await turnOf(page).first().elementHandle();
  for (const key of keys) await page.keyboard.press(key);
  if (/^[cfr]$/.test(keys.at(-1))) await turn.waitForElementState('hidden');
}

/** Everybody puts in all their chips, hand after hand, until one is out: that player is returned. */
export async function shoveUntilBust(club: Club, players: Player[]): Promise<Player> {
  for (;;) {
    const toAct = await whoseTurn(players);
    // Asked after the turn is seen, so that nobody acts in the hand that follows the bust-out.
    const [busted] = await club.db.sql`
      select user_id from tournament_entries
      where status = 'out' and stack = 0 and user_id = any(${players.map(({ id }) => id)}::uuid[])`;
    if (busted) return must(players.find(({ id }) => id === busted.userId));
    if (!toAct) continue;
    const mayRaise = await action(toAct.page, /^(Bet|Raise to|All-in) \d/).isVisible();
    await strike(toAct.page, ...(mayRaise ? ['5', 'r'] : ['c']));
  }
}

/** Waits until somebody is to act, or else is shown their finish. */
async function whoseTurn(players: Player[]): Promise<Player | undefined> {
  let turns: boolean[] = [];
  await see(async () => {
    turns = await Promise.all(players.map(({ page }) => turnOf(page).isVisible()));
    const finishes = await Promise.all(players.map(({ page }) => finishOf(page).isVisible()));
    expect([...turns, ...finishes]).toContain(true);
  }).toPass({ intervals: [100], timeout: 90_000 });
  return players[turns.indexOf(true)];
}
