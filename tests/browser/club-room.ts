import { randomUUID } from 'node:crypto';
import { expect, type Browser, type BrowserContext, type Page } from '@playwright/test';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { sessionCookie } from '../../app/http/access/session-cookie.server';
import { joinClub } from '../../club/members/join';
import { createTournament } from '../../club/tournaments/save';
import { audit } from '../../db/audit/audit';
import { issueLink } from '../../db/members/links';
import { openSession } from '../../db/members/sessions';
import { connect, type Database } from '../../db/pool';
import { updateClub } from '../../db/settings/club';
import { listStructures } from '../../db/structures/structures';
import type { EventInput } from '../../engine/event/settings';
import { inHours, ok, servicesOn, tokenOf } from '../db/club';
import { expectAccessible, expectFitsScreen } from '../support/accessibility';
import { launchBrowser } from '../support/browser';
import type { Env } from '../support/cli';
import { startRoom, type Room } from '../support/room';

export const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};
export type Screen = keyof typeof SCREENS;

/** Playwright's matchers, which wait for what they expect. */
export const see = expect.configure({ timeout: 45_000 });

/** Chromium logs every answer of 400 and up, also a refusal that the page goes on to explain. */
const REFUSAL_LOG = /^Failed to load resource: the server responded with a status of 4\d\d/;

export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator('html[data-hydrated=true]').waitFor();
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  const dialog = page.getByRole('dialog');
  const within = (await dialog.isVisible()) ? dialog : page;
  for (const [label, text] of Object.entries(fields)) {
    await within.getByLabel(label, { exact: true }).fill(text);
  }
}

export async function expectWellMade(page: Page): Promise<void> {
  await expectFitsScreen(page);
  await expectAccessible(page);
}

/** The real product and a browser for one file. Each test ends with no console error and sound books. */
export function useClubRoom(env: Env = {}) {
  let browser: Browser;
  let structureId: string;
  let contexts: BrowserContext[] = [];
  let errors: string[] = [];
  let members = 0;

  const club = {
    room: undefined as unknown as Room,
    ...servicesOn(undefined as unknown as Database),
    adminId: '',

    /** A member with a profile and no Auth account, for tests that are not about the door. */
    async member(name = `Member ${++members}`, token?: string) {
      const userId = randomUUID();
      ok(await joinClub(club, { userId, name, token }));
      return userId;
    },
    /** A 10+1 MTT that starts in an hour, unless told otherwise. */
    async event(input: Partial<EventInput> = {}) {
      const startsAt = input.type === 'SNG' ? null : inHours(1);
      const settings = { name: 'Friday', buyInCents: 1000, feeCents: 100, startsAt, ...input };
      return ok(await createTournament(club, { structureId, ...settings })).id;
    },
    async startNow(id: string) {
      await club.db.sql`update tournaments set starts_at = now() where id = ${id}`;
    },
    /** A device of its own, far from the club's time zone. */
    async device(screen: Screen, userId?: string, within = browser) {
      const context = await within.newContext({
        ...SCREENS[screen],
        baseURL: club.room.url,
        locale: 'en-US',
        timezoneId: 'Asia/Tokyo',
        reducedMotion: 'reduce',
      });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error' && !REFUSAL_LOG.test(message.text()))
          errors.push(message.text());
      });
      if (userId) {
        const [name, value] = sessionCookie(await openSession(club.db.sql, userId), false).split(
          /[=;]/,
        );
        await context.addCookies([{ name, value, url: club.room.url }]);
      }
      return context.newPage();
    },
    async visit(path: string, screen: Screen = 'desktop', userId?: string) {
      const page = await club.device(screen, userId);
      await open(page, path);
      return page;
    },
    /** For a test that cuts the connection on purpose. */
    forgiveErrors(pattern: RegExp) {
      errors = errors.filter((error) => !pattern.test(error));
    },
  };

  beforeAll(async () => {
    [club.room, browser] = await Promise.all([
      startRoom({ env, port: Number(env.PORT ?? 0) }),
      launchBrowser(),
    ]);
    club.db = connect(await club.room.databaseUrl(), { max: 2 });
    structureId = (await listStructures(club.db.sql))[0].id;
    club.adminId = await club.member(
      'Owner',
      tokenOf(await issueLink(club.db.sql, { kind: 'admin' })),
    );
  });
  afterEach(async () => {
    const logged = [...errors];
    await Promise.all(contexts.map((context) => context.close()));
    [contexts, errors] = [[], []];
    await updateClub(club.db.sql, { membersOnly: false, signUp: 'open', refillPeriod: 'never' });
    expect(logged).toEqual([]);
    expect(await audit(club.db)).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), club.db?.close()]);
    await club.room?.stop();
  });
  return club;
}
