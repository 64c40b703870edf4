import type { WebSocketRoute } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { SOCKET_PATH } from '../../../live/protocol';
import { expectAccessible } from '../../support/accessibility';
import { launchBrowser } from '../../support/browser';
import { lacks } from '../../support/programs';
import { press, see, useClubRoom } from '../club-room';
import { recordTexts, stopClock } from '../timing';
import { layoutFaults } from './layout-faults';
import {
  action,
  eventFor,
  members,
  potOf,
  seatOf,
  strike,
  takeSeats,
  turnOf,
  type Member,
} from './seat';

describe.skipIf(lacks('chromium', 'the betting tests'))('at the table', () => {
  const club = useClubRoom();
  let entered = 0;

  async function headsUp(open = ({ id }: Member) => club.device('desktop', id)) {
    const field = await members(club, `Ada ${++entered}`, `Bo ${entered}`);
    const id = await eventFor(club, field);
    const [button, bigBlind] = await takeSeats(id, field, open);
    return { id, button, bigBlind };
  }

  test('a hand is played by keyboard, and told to a screen reader', async () => {
    const { button, bigBlind } = await headsUp();
    const heard = bigBlind.page.getByRole('log', { name: 'Action' });
    await see(button.page).toHaveTitle(/^▶ Your turn · Friday/);
    await see(turnOf(button.page)).toBeFocused();
    await see(button.page.getByText(/^You hold \w+ of \w+ and \w+ of \w+\.$/)).toBeAttached();

    await strike(button.page, '3', 'ArrowUp', 'r');
    await see(heard).toContainText(`${button.name} raises to 200.`);
    await see(button.page).toHaveTitle(/^Friday/);
    await see(
      bigBlind.page.getByText('Your turn. 150 to call, and the pot is 250.'),
    ).toBeAttached();
    await see(action(bigBlind.page, 'Call 150')).toBeEnabled();
    await expectAccessible(bigBlind.page);
    await strike(bigBlind.page, 'Tab', 'Tab', 'Enter');
    await see(heard).toContainText(/Flop: \w+ of \w+, \w+ of \w+, \w+ of \w+\./);

    await strike(bigBlind.page, 'b', '4', '9', 'Enter');
    await see(action(bigBlind.page, 'Minimum 50')).toBeDisabled();
    await strike(bigBlind.page, '0', 'Enter');
    await see(potOf(button.page)).toHaveText('Pot 890');
    await strike(button.page, 'f');
    await see(heard).toContainText(`${bigBlind.name} wins 400.`);
    await see(bigBlind.page.getByRole('group', { name: 'Blind clock' })).toContainText('1st of 2');
  });

  test('on a phone: sizing by touch, a warning before a needless fold, and showing', async () => {
    const { button, bigBlind } = await headsUp(({ id }) => club.device('phone', id));
    await see(action(button.page, 'Check')).toHaveCount(0);
    await action(button.page, '2.5x').tap();
    await see(action(button.page, 'Raise to 125')).toBeVisible();
    await action(button.page, 'One big blind more').tap();
    await see(action(button.page, 'Raise to 150')).toBeVisible();
    await button.page.getByRole('slider').press('End');
    await see(action(button.page, 'All-in 10,000')).toBeVisible();
    expect(await layoutFaults(bigBlind.page)).toEqual([]);
    await expectAccessible(bigBlind.page);

    // Cards can be shown for two seconds. If a slow machine misses them, the next hand is folded too.
    let [winner, folder] = [button, bigBlind];
    for (let missed = 0; ; missed++, [winner, folder] = [folder, winner]) {
      expect(missed, 'hands in which no cards were shown').toBeLessThan(10);
      await action(winner.page, 'Call 25').tap();
      await action(folder.page, 'Fold').tap();
      await see(folder.page.getByRole('alert')).toContainText('You can check for free.');
      await action(folder.page, 'Fold anyway').tap();
      const show = winner.page.getByRole('button', { name: 'Show cards' });
      await see(async () => {
        if (await show.isVisible()) await show.tap({ timeout: 2000 });
        // The next hand gives the turn to the one who folded.
        expect(await action(folder.page, 'Call 25').isVisible()).toBe(true);
      }).toPass({ intervals: [50] });
      const heard = await folder.page.getByRole('log', { name: 'Action' }).textContent();
      if (heard.includes(`${winner.name} shows`)) break;
    }

    await folder.page.reload();
    await see(turnOf(folder.page)).toBeVisible();
    await folder.page.getByRole('button', { name: 'Last hand' }).tap();
    const picture = folder.page.getByRole('dialog', { name: 'Last hand' });
    await see(picture).toContainText(`${winner.name}Won 100`);
    await see(picture.getByRole('img')).toHaveCount(4);
    await expectAccessible(folder.page);
    await folder.page.keyboard.press('Escape');
    await see(picture).toBeHidden();
  });

  test('an advance check is played, and is dropped when the bet changes', async () => {
    const { button, bigBlind } = await headsUp();
    const heard = button.page.getByRole('log', { name: 'Action' });
    await bigBlind.page.getByRole('checkbox', { name: 'Check', exact: true }).check();
    await strike(button.page, 'c');
    await see(heard).toContainText(`${bigBlind.name} checks.`);

    await see(action(bigBlind.page, 'Bet 50')).toBeVisible();
    await button.page.getByRole('checkbox', { name: 'Check', exact: true }).check();
    await strike(bigBlind.page, 'r');
    await see(action(button.page, 'Call 50')).toBeEnabled();

    await bigBlind.page.getByRole('checkbox', { name: 'Check/Fold' }).check();
    await strike(button.page, 'r');
    await see(heard).toContainText(`${bigBlind.name} folds.`);
  });

  test('buttons and keys ignore a finger that was on its way before they appeared', async () => {
    const { button, bigBlind } = await headsUp();
    await stopClock(bigBlind.page);
    await strike(button.page, 'r');
    await see(action(bigBlind.page, 'Fold')).toBeDisabled();
    await bigBlind.page.keyboard.press('f');

    await bigBlind.page.clock.resume();
    await strike(bigBlind.page, 'c');
    await see(potOf(button.page)).toHaveText('Pot 200');
  });

  test('prose plays no hand, wherever the focus is', async () => {
    const { button, bigBlind } = await headsUp();
    const { page } = button;
    const message = page.getByRole('textbox', { name: 'Message' });
    await see(action(page, 'Fold')).toBeEnabled();
    await message.fill('brb');
    await page.getByRole('button', { name: 'Send' }).click();
    await page.keyboard.type('5 more mins');
    await see(message).toHaveValue('5 more mins');

    await stopClock(page);
    for (const focused of [turnOf(page), action(page, 'Fold')]) {
      for (const prose of ['5 more mins\n', 'call me', 'ffs', 'r u there']) {
        await focused.focus();
        await page.keyboard.type(prose);
        await page.clock.runFor(2100);
        await see(action(page, 'Raise to 100')).toBeVisible();
      }
    }
    await page.clock.resume();
    await strike(page, 'c');
    await see(potOf(bigBlind.page)).toHaveText('Pot 100');
  });

  test('a lost connection is shown and heals, and an old click misses the new turn', async () => {
    const { id, button, bigBlind } = await headsUp();
    const phone = await club.device('phone', button.id);
    let line: 'up' | 'silent' | 'down' = 'up';
    let socket: WebSocketRoute | undefined;
    await phone.routeWebSocket(`**${SOCKET_PATH}`, (opened) => {
      if (line !== 'up') return opened.close();
      socket = opened;
      const server = opened.connectToServer();
      opened.onMessage((message) => line === 'up' && server.send(message));
    });
    await phone.goto(`/tournaments/${id}/play`);
    await see(action(phone, 'Fold')).toBeEnabled();

    line = 'silent';
    await action(phone, 'Fold').tap();
    await socket?.close();
    await see(phone.getByRole('alert')).toHaveText('Connection lost. Reconnecting…');
    await see(phone.getByRole('timer', { name: 'Time to act' })).toHaveCount(0);
    await strike(button.page, 'c');
    await strike(bigBlind.page, '3', 'r');
    await see(action(button.page, 'Call 100')).toBeVisible();

    line = 'up';
    await action(phone, 'Call 100').tap();
    await see(bigBlind.page.getByRole('group', { name: 'Board' }).getByRole('img')).toHaveCount(3);
    await see(potOf(phone)).toHaveText('Pot 300');
  });

  test('over plain HTTP with a wrong date, play and the clocks are right', async () => {
    const { button, bigBlind } = await headsUp(async (member) => {
      const page = await club.device('phone', member.id);
      await page.addInitScript(() => {
        const now = Date.now.bind(Date);
        Date.now = () => now() - 7 * 60 * 60 * 1000;
        Object.defineProperty(window, 'isSecureContext', { value: false });
        Reflect.deleteProperty(window, 'Notification');
        for (const api of ['wakeLock', 'clipboard', 'serviceWorker', 'locks', 'share']) {
          Reflect.deleteProperty(Navigator.prototype, api);
        }
        for (const api of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, api);
      });
      return page;
    });
    const { page } = button;
    await see(page.getByRole('group', { name: 'Blind clock' }).getByRole('timer')).toHaveText(
      /^[89]:\d\d$/,
    );
    await see(page.getByRole('timer', { name: 'Time to act' })).toHaveText(/^2\d\ds \+30/);

    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'Options' }).tap();
    await see(page.getByRole('checkbox', { name: 'Notify me of my turn' })).toBeDisabled();
    await page.getByRole('checkbox', { name: 'Amounts in big blinds' }).check();
    await page.getByRole('checkbox', { name: 'Four-colour deck' }).check();
    await expectAccessible(page);
    await page.reload();
    await see(seatOf(page, button.name)).toContainText('200 BB');
    await page.getByRole('textbox', { name: 'Bet amount in big blinds' }).fill('2.5');
    await action(page, 'Raise to 2.5 BB').tap();
    await see(action(bigBlind.page, 'Call 75')).toBeVisible();
  });

  test('a turn rings and notifies, and the screen is kept awake', async () => {
    const { button, bigBlind } = await headsUp(async (member) => {
      const page = await club.device('desktop', member.id);
      await page.addInitScript(() => {
        const calls: string[] = [];
        Object.assign(window, { calls });
        localStorage.setItem('shuffleup:table', '{"notifications":true,"tableSounds":false}');
        document.hasFocus = () => false;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (when) {
          calls.push('tone');
          start.call(this, when);
        };
        navigator.wakeLock.request = async () => {
          calls.push('awake');
          return { release: async () => undefined };
        };
        window.Notification = class {
          static permission = 'granted';
          constructor(title: string) {
            calls.push(title);
          }
          close(): void {}
        };
      });
      return page;
    });
    const calls = () => bigBlind.page.evaluate(() => [...new Set(window.calls)].sort());
    await bigBlind.page.getByRole('button', { name: 'Hands' }).click();
    await expect.poll(calls).toEqual(['awake']);
    await strike(button.page, 'c');
    await expect.poll(calls).toEqual(['Your turn', 'awake', 'tone']);
  });

  test('where only a service worker may notify, as on a phone, one does', async (context) => {
    const browser = await launchBrowser({ whole: true });
    context.onTestFinished(() => browser.close());
    const { button, bigBlind } = await headsUp(async ({ id }) => {
      const page = await club.device('phone', id, browser);
      await page.context().grantPermissions(['notifications']);
      await page.addInitScript(() => {
        localStorage.setItem('shuffleup:table', '{"notifications":true}');
        document.hasFocus = () => false;
        window.Notification = new Proxy(Notification, {
          construct() {
            throw new TypeError('Illegal constructor');
          },
        });
        const { showNotification } = ServiceWorkerRegistration.prototype;
        ServiceWorkerRegistration.prototype.showNotification = async function (...args) {
          await showNotification.apply(this, args);
          window.notified = true;
        };
      });
      return page;
    });
    const shown = () =>
      button.page.evaluate(async () => {
        const [worker] = await navigator.serviceWorker.getRegistrations();
        return (await worker?.getNotifications())?.map(({ title, body }) => `${title}: ${body}`);
      });
    // Chromium forgets a notification that is listed while it is still being put up.
    await button.page.waitForFunction(() => window.notified);
    await expect.poll(shown).toEqual(['Your turn: Friday']);
    await strike(button.page, 'c');
    await see(turnOf(bigBlind.page)).toBeVisible();
    await expect.poll(shown).toEqual([]);
  });

  test('a player sits out, comes back, and is seen to be disconnected', async () => {
    const { button, bigBlind } = await headsUp();
    const seen = seatOf(button.page, bigBlind.name);
    await bigBlind.page.getByRole('button', { name: 'Sit out' }).click();
    await see(seen).toContainText('Sitting out');
    await bigBlind.page.getByRole('button', { name: "I'm back" }).click();
    await see(seen).not.toContainText('Sitting out');
    await bigBlind.page.close();
    await see(seen.getByRole('img', { name: 'Disconnected' })).toBeVisible();
  });

  test('chat is plain text, limited, mutable and erasable, and players do not hear the rail', async () => {
    const { id, button, bigBlind } = await headsUp();
    const rail = await club.device('desktop');
    const account = { name: 'Railbird', email: 'rail@example.com', password: 'pocket rockets' };
    const post = (path: string, form: Record<string, string>) =>
      rail.request.post(path, { form, headers: { origin: club.room.url }, maxRedirects: 0 });
    expect((await post('/sign-up', account)).status()).toBe(302);
    await rail.goto(`/tournaments/${id}/tables/0`);
    await rail.getByRole('button', { name: 'Chat', exact: true }).click();
    await see(potOf(rail)).toHaveText('Pot 75');
    const chatOf = (page: typeof rail) => page.getByRole('log', { name: 'Chat' });
    async function say(page: typeof rail, text: string): Promise<void> {
      await page.getByRole('textbox', { name: 'Message' }).fill('');
      await page.keyboard.type(`${text}\n`);
    }

    await say(rail, 'he is bluffing');
    await see(chatOf(rail)).toContainText('Railbird (watching) he is bluffing');
    await say(button.page, '<b>fold</b> or call');
    await see(chatOf(bigBlind.page)).toContainText(`${button.name} <b>fold</b> or call`);
    await see(chatOf(bigBlind.page)).not.toContainText('bluffing');
    await see(action(button.page, 'Call 25')).toBeVisible();

    await expect
      .poll(() => club.db.sql`select from private.chat_lines where tournament_id = ${id}`)
      .toHaveLength(2);
    const visitor = await club.visit(`/tournaments/${id}/tables/0`);
    await press(visitor, 'Chat');
    await see(chatOf(visitor)).toContainText('bluffing');
    await rail.close();
    expect((await post('/account', { ...account, intent: 'delete' })).status()).toBe(302);
    await see(chatOf(visitor)).not.toContainText('bluffing');
    await see(chatOf(visitor)).toContainText('or call');

    await bigBlind.page.getByRole('button', { name: `Mute ${button.name}` }).click();
    await see(chatOf(bigBlind.page)).not.toContainText('fold');
    await see(async () => {
      await say(button.page, 'gl');
      await see(button.page.getByRole('alert')).toContainText('too fast', { timeout: 100 });
    }).toPass({ intervals: [0] });
  });

  test('talk shows at the seat, and it, the hand so far and a note outlast a reload', async () => {
    const { id, button, bigBlind } = await headsUp();
    const { page } = bigBlind;
    const theirSeat = seatOf(page, button.name);
    await see(theirSeat.locator('[data-part=avatar] img')).toBeVisible();
    const bubbles = await recordTexts(theirSeat, '[data-part=bubble]');
    await press(button.page, 'Say Good luck');
    await see.poll(bubbles).toEqual(['Good luck']);
    await press(button.page, 'Everyone');
    await button.page.getByRole('textbox', { name: 'Message' }).fill('hello all');
    await press(button.page, 'Send');
    await see(page.getByRole('button', { name: 'Everyone new messages' })).toBeVisible();

    await press(page, `About ${button.name}`);
    const card = page.getByRole('dialog', { name: button.name });
    await card.getByRole('radio', { name: 'red' }).check();
    const note = card.getByRole('textbox', { name: 'Your note' });
    await note.pressSequentially('Limps, then ');
    await action(button.page, 'Call 25').click();
    await see(card.getByRole('alert')).toHaveText('It is your turn.');
    await page.keyboard.type('folds');
    await expectAccessible(page);
    await press(page, 'Play');
    await see(action(page, 'Check')).toBeEnabled();

    await page.reload();
    await see(action(page, 'Check')).toBeEnabled();
    await see(page.getByRole('log', { name: 'Chat' })).toContainText(`${button.name} Good luck`);
    await press(page, 'Everyone');
    await see(page.getByRole('log', { name: 'Chat' })).toContainText(`${button.name} hello all`);
    await press(page, `About ${button.name}`);
    await see(note).toHaveValue('Limps, then folds');
    await press(page, 'Mute');
    await press(page, 'Play');
    await see(theirSeat.getByRole('img', { name: 'Your label: red' })).toBeVisible();
    await see(page.getByRole('log', { name: 'Chat' })).not.toContainText('hello all');

    await press(page, 'Hands');
    await action(page, 'Check').click();
    await see(page.getByRole('log', { name: 'Hands' }).locator('p')).toHaveText([
      'Hand 1',
      /small blind/,
      /big blind/,
      `${button.name} calls 25`,
      `${bigBlind.name} checks`,
      /^Flop:/,
    ]);
    await see(button.page.locator('[data-part=commentary]')).toBeVisible();
    await press(button.page, 'Hands');
    await see(button.page.locator('[data-part=commentary]')).toBeHidden();

    for (const path of [
      `/players/${button.id}/card`,
      `/players/${bigBlind.id}/card`,
      `/tournaments/${id}/people`,
    ])
      expect(await (await button.page.request.get(path)).text()).not.toMatch(/Limps|"red"/);
  });
});
