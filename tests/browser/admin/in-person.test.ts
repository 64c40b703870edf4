import type { Locator, Page } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { register } from '../../../club/entries/register';
import { readBalance } from '../../../db/credits/wallet';
import { connect } from '../../../db/pool';
import { readAllStandings } from '../../../db/tournaments/standings';
import { ok } from '../../db/club';
import { expectFitsScreen } from '../../support/accessibility';
import { lacks } from '../../support/programs';
import { startRoom } from '../../support/room';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';

const MEMBERS =
  `Ann Bashir Carla Dmitri Elif Femi Greta Hiro Ines Jonas Kavya Liam Marta Nadia Oscar
  Priya Quentin Rosa Stefan Tomoko`.split(/\s+/);

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name }).first();
const region = (page: Page, name: string | RegExp) => page.getByRole('region', { name });

/** Taps a button of the open sheet, and waits until the act has been recorded. */
async function finish(page: Page, name: string | RegExp): Promise<void> {
  await button(page.getByRole('dialog'), name).click();
  await see(page.getByRole('dialog')).toHaveCount(0);
}

/** Counts the notes that a page plays. */
function listen(): void {
  const { start } = OscillatorNode.prototype;
  Object.assign(window, { notes: [] });
  OscillatorNode.prototype.start = function (when) {
    window.notes.push(this.frequency.value);
    start.call(this, when);
  };
}

describe.skipIf(lacks('chromium', 'an in-person night'))('an in-person night', () => {
  const club = useClubRoom();

  async function restart(): Promise<void> {
    const dead = club.room;
    await club.db.close();
    const room = await startRoom({ dataDir: dead.dataDir, port: Number(new URL(dead.url).port) });
    club.room = { ...room, stop: () => room.stop().then(() => dead.stop()) };
    club.db = connect(await room.databaseUrl(), { max: 2 });
  }

  test('23 play from the door to the result, through a kill -9', { timeout: 400_000 }, async () => {
    const id = await club.event({
      ...{
        name: 'Friday at the Crown',
        format: 'in_person',
        bountyCents: 200,
        lateRegSeconds: 3600,
      },
      ...{
        maxReEntries: 1,
        rebuySeconds: 3600,
        maxRebuys: 2,
        rebuyCents: 1000,
        rebuyChips: 10_000,
      },
    });
    const ids: Record<string, string> = {};
    for (const name of MEMBERS) ids[name] = await club.member(name);
    for (const name of MEMBERS.slice(1))
      ok(await register(club, { tournamentId: id, userId: ids[name] }));
    const standings = () => readAllStandings(club.db.sql, id);

    const tv = await club.device('desktop');
    await tv.addInitScript(listen);
    await open(tv, `/tournaments/${id}/clock`);
    await tv.getByRole('heading', { level: 1 }).click();
    const phone = await club.visit(`/tournaments/${id}`, 'phone', ids.Bashir);
    const page = await club.visit(`/admin/tournaments/${id}`, 'phone', club.adminId);
    await page.getByRole('link', { name: 'Run the night' }).click();
    const sheet = page.getByRole('dialog');
    const tables = region(page, /^(Table \d|Final table)$/);

    await press(page, 'Check in');
    await button(sheet, 'Ann').click();
    for (const [index, name] of ['Uncle Vic', 'Wanda'].entries()) {
      await see(sheet).toContainText(`${20 + index} so far`);
      await see(button(sheet, 'Ann')).toHaveText('Ann in');
      await see(button(sheet, 'Owner')).not.toHaveAttribute('aria-busy', 'true');
      await fill(page, { Name: name });
      await press(page, `Add “${name}” as a guest`);
    }
    await see(tv.getByRole('heading', { name: '22 players in' })).toBeVisible();
    await finish(page, 'Done');
    await press(page, 'Draw seats');
    await finish(page, 'Draw the seats');
    await see(region(tv, /^Table/)).toHaveCount(3);
    await see(
      tv.getByRole('img', { name: new RegExp(`QR code for .*/tournaments/${id}$`) }),
    ).toBeVisible();
    const { table, seat } = (await standings()).find(({ name }) => name === 'Bashir');
    await see(region(phone, 'Where you sit')).toContainText(`Table ${table}, seat ${seat}`);

    await press(page, 'Start the clock');
    await finish(page, 'Start the clock');
    await press(page, 'Late entry');
    await fill(page, { Name: 'Xavier' });
    await finish(page, 'Add “Xavier” as a guest');
    await see(region(tv, 'Moves')).toContainText('Xavier');
    await see(tv.getByRole('main')).toContainText('23 of 23');
    await expectWellMade(page);
    await expectWellMade(tv);
    expect(await tv.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

    await button(tables, 'Carla').click();
    await button(sheet, 'Rebuy').dblclick();
    await see(button(tables, 'Carla')).toContainText('1 rebuy');
    await see(sheet).toHaveCount(0);

    async function bust(name: string): Promise<void> {
      await button(tables, name).click();
      await finish(
        page,
        (await sheet.getByRole('group').getByRole('button').first().textContent()) + '',
      );
      await see(button(tables, name)).toHaveCount(0);
    }
    await bust('Ann');
    await press(page, 'Undo');
    await finish(page, 'Undo it');
    await see(button(tables, 'Ann')).toBeVisible();
    await see(phone.locator('del').first()).toContainText('Ann is out');
    expect(new URL(phone.url()).pathname).toBe(`/tournaments/${id}`);

    await open(phone, '/fair-play');

    await press(page, 'More');
    await press(page, 'Level and time');
    await page.getByLabel('Time left').fill('0:10');
    await press(page, 'Set the clock');
    await see(page.getByLabel('Time left')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await see(sheet).toHaveCount(0);
    await see.poll(() => tv.evaluate(() => window.notes)).toContain(988);

    club.room.process.child.kill('SIGKILL');
    const killedAt = Date.now();
    await see(tv.getByRole('status')).toContainText('The clock keeps time');
    await see(page.getByRole('alert')).toContainText('Play on');
    await see(tv.getByRole('group', { name: 'Blind clock' })).toContainText('Level 2');
    const secondsLeft = async () => {
      const [minutes, seconds] = (await tv.getByRole('timer').textContent()).split(':').map(Number);
      return 60 * minutes + seconds;
    };
    const atTheKill = await secondsLeft();
    await see.poll(secondsLeft).toBeLessThan(atTheKill);
    // The room reports no outage of under ten seconds.
    await see.poll(() => Date.now() - killedAt).toBeGreaterThan(10_000);
    const beforeItIsBack = await secondsLeft();
    await restart();
    await see(page.getByRole('main')).toContainText('the clock has caught up');
    await see(tv.getByRole('status')).toContainText(/caught up|Level 2/);
    await see(tv.getByRole('group', { name: 'Blind clock' })).toContainText('Level 2');
    expect(await secondsLeft()).toBeLessThanOrEqual(beforeItIsBack);
    await press(page, 'OK');

    const asked = new Set<string>();
    for (let left = 23; left > 3; left--) {
      // The shortest table loses each player, so that the tables keep having to be balanced.
      const seated = (await standings()).filter(({ status }) => status === 'playing');
      const size = (number: number) => seated.filter((row) => row.table === number).length;
      await bust(
        seated.sort((a, b) => size(a.table) - size(b.table)).find(({ name }) => name !== 'Bashir')
          .name,
      );
      const [balance, step] = [
        region(page, 'Balance the tables'),
        button(page, /^(Break table|Form the final)/),
      ];
      if (await balance.isVisible()) {
        asked.add('Balance');
        const name = await balance.getByRole('button').first().textContent();
        await button(balance, name).click();
        await finish(page, /./);
        await see(region(tv, 'Moves')).toContainText(name);
      } else if (await step.isVisible()) {
        asked.add((await step.textContent()).split(' ')[0]);
        await step.click();
        await finish(page, /^(Break|Form)/);
        await see(step).toHaveCount(0);
      }
    }
    expect([...asked].sort()).toEqual(['Balance', 'Break', 'Form']);
    await see(region(phone, 'Where you sit')).toContainText('Final table, seat');
    await open(phone, `/tournaments/${id}/play`);
    expect(new URL(phone.url()).pathname).toBe(`/tournaments/${id}`);

    const out = region(page, 'Out').getByRole('button');
    const fourth = await out.first().locator('bdi').textContent();
    await out.first().click();
    await press(page, 'Change who did it');
    await sheet.locator('[aria-pressed=true]').click();
    await finish(page, 'Nobody: they left the game');
    await see(region(page, 'Recorded')).toContainText(`${fourth} left the game`);

    await press(page, 'More');
    await press(page, 'Make a deal');
    for (const field of await sheet.locator('[name=chips]').all()) await field.fill('60000');
    await fill(page, { Bashir: '120000' });
    await see(sheet).toContainText('240,000 counted, of 240,000');
    await expectFitsScreen(page);
    const share = Number(
      /Gets ([\d.]+)/.exec(await sheet.getByLabel('Bashir').locator('..').textContent())[1],
    );
    await fill(page, { 'Left to play for': '1' });
    await finish(page, 'Everybody agrees');
    await see(region(tv, 'Prizes')).toContainText('The deal');
    await press(page, 'Undo');
    await finish(page, 'Undo it');
    await press(page, 'More');
    await press(page, 'Make a deal');
    await finish(page, 'Everybody agrees');
    await see(tv.getByRole('list', { name: 'Provisional places' })).toContainText(/1st\s*Bashir/);
    await see(tv.getByRole('status')).toContainText('Play is over');
    await see(tv.getByRole('timer')).toHaveCount(0);
    expect(await readBalance(club.db.sql, ids.Bashir)).toBe(98_900);

    await press(page, 'Confirm the result');
    await finish(page, 'Confirm the result');
    await see(page.getByRole('main')).toContainText('The result is confirmed');
    await see(tv.getByRole('list', { name: 'Result' })).toContainText(/1st\s*Bashir/);
    await see(region(phone, 'Your entry')).toContainText('You won');
    const rows = await standings();
    expect(rows.map(({ place }) => place)).toEqual(
      rows.map((_, index) => (index === 2 ? 2 : index + 1)),
    );
    expect(rows.reduce((all, { rebuys }) => all + rebuys, 0)).toBe(1);
    expect(rows[0].prizeCents).toBe(Math.round(100 * share));
    await see
      .poll(() => readBalance(club.db.sql, ids.Bashir))
      .toBe(98_900 + rows[0].prizeCents + rows[0].bountiesCents);
    club.forgiveErrors(/WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INCOMPLETE/);
  });
});
