/** An owner's first week, in the browser alone: nothing is seeded, and no SQL or terminal is used. */
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../support/browser';
import { lacks } from '../../support/programs';
import { startRoom } from '../../support/room';
import { fill, open, press, SCREENS, see, type Screen } from '../club-room';
import { act, field, follow, goTo, panel } from './steps';

const ADDRESS = 'https://poker.example.org';
const SHEET =
  'Club night\nStufe;Blinds;Dauer\n1;25/50;20:00\n2;50/100;20:00\nPause;;5:00\n3;500/1.000;20:00';
const IN_THREE_DAYS = new Date(Date.now() + 3 * 86_400_000).toLocaleString('en', {
  weekday: 'long',
});

const wallet = (page: Page, credits: string) =>
  see(page.getByRole('link', { name: `Wallet: ${credits} credits` })).toBeVisible();

/** The path of a link that begins with the club's address, where no browser here can go. */
async function sharedPath(page: Page, label: string): Promise<string> {
  await see(field(page, label)).toHaveValue(new RegExp(`${ADDRESS}/`));
  return (await field(page, label).inputValue()).split(ADDRESS)[1];
}

/** A claim link brings its own name. */
async function signUp(page: Page, path: string, name: string) {
  await open(page, path);
  if (await field(page, 'Name').isVisible()) await fill(page, { Name: name });
  await fill(page, { Email: `${name}@example.com`, Password: 'a long password' });
  await press(page, 'Sign up');
}

async function save(page: Page, title: string | RegExp) {
  await panel(page, title).getByRole('button', { name: 'Save' }).click();
  await see(panel(page, title)).toContainText('Saved.');
}

async function setUpTheClub(owner: Page) {
  await follow(owner, 'Set up the club');
  await fill(owner, { 'Club name': 'Kitchen Table' });
  await field(owner, 'Time zone').selectOption('Europe/Berlin');
  await save(owner, /^1\./);
  await fill(owner, { 'The address that members use': ADDRESS });
  await save(owner, /^2\./);
  await see(owner.getByRole('img', { name: `QR code for ${ADDRESS}` })).toBeVisible();
  await field(owner, 'Sign-up').selectOption('invite');
  await field(owner, 'Members only').check();
  await save(owner, /^3\./);
  await goTo(owner, 'Bank', 'Credits');
  await fill(owner, { 'Starting credits': '50' });
  await save(owner, 'What members get');
}

async function scheduleTheGame(owner: Page) {
  await goTo(owner, 'Events', 'Structures');
  await follow(owner, 'Import');
  await fill(owner, { 'Or paste the levels': SHEET });
  await press(owner, 'Preview');
  await see(field(owner, 'Level 3 big blind')).toHaveValue('1000');
  await press(owner, 'Save structure');
  await see(owner.getByText('3 levels of 20 min')).toBeVisible();

  await goTo(owner, 'Events', 'Templates');
  await follow(owner, 'New template');
  await field(owner, IN_THREE_DAYS).check();
  await field(owner, 'Blind structure').selectOption('Club night');
  await owner.getByText('Field and late entry').click();
  await owner.getByText('Clocks', { exact: true }).click();
  await fill(owner, {
    'Time to act': '600',
    Name: 'Weekly',
    Start: '19:30',
    'Buy-in': '9,50',
    Fee: '0.50',
    'Late registration': '30',
  });
  await press(owner, 'Save template');
  // The owner's own device is in Berlin too.
  await see(owner.getByRole('link', { name: /19:30/ })).toBeVisible();
}

async function bringInPlayers(owner: Page, ada: Page, bob: Page) {
  await goTo(owner, 'People', 'Members');
  await press(owner, 'Make the invite link');
  await field(owner, 'Lands on').selectOption('Weekly');
  await signUp(ada, await sharedPath(owner, 'Link to share'), 'Ada');
  await see(ada.getByRole('heading', { name: 'Weekly' })).toBeVisible();
  await act(ada, 'Register', {}, 'Confirm');
  await wallet(ada, '40');

  await follow(owner, 'Import members');
  await fill(owner, { 'Or paste the list': 'Player;Balance\nBob;120,50' });
  await press(owner, 'Preview');
  await press(owner, 'Import 1 member');
  await signUp(bob, await sharedPath(owner, 'Claim links'), 'Bob');
  await wallet(bob, '120.50');
  await bob.close();

  await open(ada, '/wallet');
  await act(ada, 'Ask for a top-up', { Credits: '25' }, 'Ask');
  await goTo(owner, 'Events', 'Floor');
  await follow(owner, 'Review top-ups');
  await press(owner, 'Approve');
  await wallet(ada, '65');
}

async function openEventPanel(player: Page) {
  await panel(player, 'Your seat').getByRole('link').click();
  await see(player.getByRole('region', { name: 'Table', exact: true })).toBeVisible();
  if (await player.getByRole('button', { name: 'Menu' }).isVisible()) await press(player, 'Menu');
  await press(player, 'Event');
}

async function runTheNight(owner: Page, ada: Page) {
  await goTo(owner, 'Events', 'Floor');
  await follow(owner, 'Weekly');
  await act(owner, 'Delay', { Minutes: '15' }, 'Delay it');
  await see(owner.getByRole('main')).toContainText('19:45');
  await act(owner, 'Raise guarantee', { 'New guarantee': '100' }, 'Raise it');
  await act(owner, 'Register a member', { Owner: true }, 'Register them');
  await act(owner, 'Add bots', { 'Number of bots': '3' }, 'Add them');
  const floor = owner.url();
  await press(owner, 'Start now');
  await press(owner, 'Start it');

  // The owner is playing, and does these from their seat.
  await openEventPanel(owner);
  await press(owner, 'Pause play');
  await see(owner.getByRole('button', { name: 'Resume play' })).toBeVisible();
  await act(owner, 'Seat a latecomer', { Bob: true }, 'Seat them');
  await openEventPanel(ada);
  // From here on the bots play it out.
  for (const player of [owner, ada]) {
    await press(player, 'Sit out');
    await see(player.getByRole('button', { name: /I.m back/ })).toBeAttached();
  }

  await open(owner, floor);
  await act(owner, 'Announce', { Announcement: 'Pizza is here' }, 'Send');
  await see(ada.getByText('Pizza is here').first()).toBeAttached();
  await act(owner, 'Extend late entry', { 'Extra minutes': '5' }, 'Extend it');
  await act(owner, 'Level and time', { Level: '20' }, 'Set the clock');
  await panel(owner, 'Table 1').getByRole('button', { name: /Bob/ }).click();
  await press(owner, 'Mute their chat');
  await see(owner.getByRole('button', { name: 'Let them chat again' })).toBeVisible();
  await act(owner, 'Disqualify', {}, 'Disqualify them');

  await ada.close();
  await open(owner, floor);
  await press(owner, 'Resume play');
  await see(owner.getByRole('link', { name: 'Cancel the event' })).toBeHidden();
}

async function doTheBooks(owner: Page) {
  await goTo(owner, 'Bank', 'Books');
  await press(owner, 'Check the books');
  await see(owner.getByText('Everything adds up.')).toBeVisible();
  await follow(owner, 'Weekly');
  await see(panel(owner, 'Figures')).toContainText(
    'Buy-ins57.00Overlay43.00Prizes paid100.00Fees3.00',
  );
  await see(field(owner, 'For the group chat')).toHaveValue(/Weekly[^]*Ada/);
  const [download] = await Promise.all([
    owner.waitForEvent('download'),
    follow(owner, 'Results CSV'),
  ]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\n')).toHaveLength(1 + 6);

  await goTo(owner, 'People', 'Disputes');
  await fill(owner, { 'Hand number': '1' });
  await press(owner, 'Find the hand');
  await follow(owner, 'Hand 1 of Weekly');
  await press(owner, 'Open the folded cards');
  await see(owner.getByText('Your look has been logged.')).toBeVisible();

  await goTo(owner, 'Club', 'Log');
  const acts = [
    'folded cards',
    'disqualified Bob',
    'registered Bob',
    'paused play',
    'template Weekly',
  ];
  for (const text of acts) await see(owner.getByRole('list', { name: 'Acts' })).toContainText(text);
}

describe.skipIf(lacks('chromium', 'the owner’s week'))('a club', () => {
  test('is set up, filled, run for a night and accounted for', { timeout: 400_000 }, async () => {
    const env = { SHUFFLEUP_PACE: '0.02' };
    const [room, browser] = await Promise.all([startRoom({ env }), launchBrowser()]);
    onTestFinished(async () => {
      await browser.close();
      await room.stop();
    });
    const errors: string[] = [];
    async function device(screen: Screen) {
      const context = await browser.newContext({
        ...SCREENS[screen],
        baseURL: room.url,
        locale: 'en-GB',
        timezoneId: 'Europe/Berlin',
        reducedMotion: 'reduce',
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      return context.newPage();
    }
    const [owner, ada, bob] = [
      await device('desktop'),
      await device('phone'),
      await device('phone'),
    ];

    await signUp(owner, room.adminLink, 'Owner');
    await setUpTheClub(owner);
    await scheduleTheGame(owner);
    await bringInPlayers(owner, ada, bob);
    await runTheNight(owner, ada);
    await doTheBooks(owner);
    expect(errors).toEqual([]);
  });
});
