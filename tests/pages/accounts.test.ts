import { afterEach, expect, test } from 'vitest';
import { LIMITS } from '../../app/http/limits/attempts';
import { answerTopUp, askForTopUp } from '../../club/credits/allowance';
import { importMembers } from '../../club/members/imports';
import { changeInviteLink } from '../../club/members/links';
import { audit } from '../../db/audit/audit';
import { listTopUpRequests } from '../../db/credits/top-ups';
import { readBalance } from '../../db/credits/wallet';
import { issueLink, readInviteLink } from '../../db/members/links';
import { findMember } from '../../db/members/member';
import { updateProfile } from '../../db/members/profiles';
import { updateClub } from '../../db/settings/club';
import { ok, servicesOn, tokenOf } from '../db/club';
import { useServedRoom, type Answer } from '../secrecy/served-room';

const served = useServedRoom();
afterEach(async () => {
  await updateClub(served.db.sql, { signUp: 'open' });
  expect(await audit(served.db)).toEqual([]);
});

const cookieOf = ({ headers }: Answer) => ({ cookie: headers.getSetCookie()[0].split(';')[0] });
const leadsTo = ({ headers }: Answer) => headers.get('location');
const admin = async () => (await served.person({ role: 'admin', status: 'active' })).id;

async function signUp(name: string) {
  const login = { email: `${name.toLowerCase()}@example.com`, password: 'pocket rockets' };
  const headers = cookieOf(await served.post('/sign-up', { name, ...login }));
  const [{ id }] = await served.db.sql`select id from profiles where display_name = ${name}`;
  return { id, login, headers };
}

async function reset(userId: string, password: string) {
  return served.post(await issueLink(served.db.sql, { kind: 'reset', userId }), { password });
}

async function claimLink(name: string) {
  const rows = [{ row: 1, name, balance: '42.50' }];
  return (await importMembers(servicesOn(served.db), await admin(), rows))[0].path;
}

test('a reset lifts the block that wrong guesses at the old password brought', async () => {
  const { id, login } = await signUp('Ann');
  const signIn = (password: string) => served.post('/sign-in', { ...login, password });
  for (let n = 0; n < LIMITS['password-for-account'].points; n++) await signIn('a guess');
  expect((await signIn(login.password)).text).toContain('Too many tries');
  await reset(id, 'big slick suited');
  expect(leadsTo(await signIn('big slick suited'))).toBe('/');
});

test('a reset tells a suspended member so, and takes an applicant back to waiting', async () => {
  const { id } = await signUp('Bob');
  await updateProfile(served.db.sql, id, { status: 'suspended' });
  const answer = await reset(id, 'big slick suited');
  expect(answer.headers.getSetCookie()).toEqual([]);
  expect((await served.get(leadsTo(answer))).text).toContain('your account is suspended');
  await updateProfile(served.db.sql, id, { status: 'pending' });
  expect(leadsTo(await reset(id, 'seven deuce off'))).toBe('/waiting');
});

test('signing up again signs nobody in, but finishes a sign-up that was cut short', async () => {
  const { login } = await signUp('Cy');
  const again = await served.post('/sign-up', { name: 'Cyril', ...login });
  expect(again.text).toContain('There is an account with this address already');
  expect(again.headers.getSetCookie()).toEqual([]);

  await served.db.sql.unsafe(`
    set session_replication_role = replica;
    update auth.users set id = gen_random_uuid() where email = 'cy@example.com';
    reset session_replication_role`);
  expect(leadsTo(await served.post('/sign-up', { name: 'Cyril', ...login }))).toBe('/');
});

test('a change needs the member’s own password, and must change something', async () => {
  const [dee, ed] = [await signUp('Dee'), await signUp('Ed')];
  const send = async (fields: Record<string, string>) =>
    (await served.post('/account', fields, dee.headers)).text;
  const email = { intent: 'email', newEmail: 'new@example.com' };
  expect(await send({ ...email, ...ed.login })).toContain('do not match');
  expect(await send({ intent: 'password', ...ed.login, newPassword: 'a stolen seat' })).toContain(
    'do not match',
  );
  expect(await send({ ...email, ...dee.login, newEmail: ed.login.email })).toContain(
    'Another account has',
  );
  expect(await send({ ...email, ...dee.login, newEmail: dee.login.email })).toContain(
    'your address already',
  );
  expect(await send({ intent: 'name', name: ' Dee ' })).toContain('your name already');
});

test('signing in from a claim link leads back to it, and it pays once', async () => {
  const [{ id, login }, path] = [await signUp('Fay'), await claimLink('Old Fay')];
  const signedIn = await served.post(`/sign-in?link=${tokenOf(path)}`, login);
  expect(leadsTo(signedIn)).toBe(path);
  expect((await served.get(`${path}?next=/wallet`, cookieOf(signedIn))).text).toContain(
    'Add them to my account',
  );
  expect(await readBalance(served.db.sql, id)).toBe(100_000);

  const claim = async () => served.post(`${path}?redeem`, {}, (await served.device(id)).headers);
  const answers = await Promise.all([claim(), claim()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([302, 410]);
  expect(await readBalance(served.db.sql, id)).toBe(104_250);
});

test('an invite or a claim link admits an applicant, and lifts no suspension', async () => {
  const { sql } = served.db;
  await updateClub(sql, { signUp: 'approval' });
  await changeInviteLink(servicesOn(served.db), await admin(), 'make');
  const invite = await readInviteLink(sql);
  const standing = async (id: string) => [
    (await findMember(sql, id)).status,
    await readBalance(sql, id),
  ];

  const gus = await signUp('Gus');
  const page = await served.get(invite, gus.headers);
  expect(page.text).toContain('Join as Gus');
  const cookie = `${gus.headers.cookie}; ${cookieOf(page).cookie}`;
  expect(leadsTo(await served.get('/waiting', { cookie }))).toBe(invite);
  const joined = await served.post(`${invite}?redeem`, {}, { cookie });
  expect(joined.headers.getSetCookie()[1]).toMatch(/^shuffleup_invite=; Max-Age=0/);
  expect(await standing(gus.id)).toEqual(['active', 100_000]);

  const hal = await signUp('Hal');
  const signIn = () => served.post(`/sign-in?link=${tokenOf(invite)}`, hal.login);
  expect(leadsTo(await signIn())).toBe('/');
  await updateProfile(sql, hal.id, { status: 'suspended' });
  expect((await signIn()).text).toContain('Your account is suspended');

  const ivy = await served.person({ status: 'pending' });
  await served.post(`${await claimLink('Old Ivy')}?redeem`, {}, ivy.headers);
  expect((await findMember(sql, ivy.id)).status).toBe('active');
});

test('the wallet tells of a declined top-up, until the member asks again', async () => {
  const [club, adminId, { id, headers }] = [
    servicesOn(served.db),
    await admin(),
    await served.person(),
  ];
  const wallet = async () => (await served.get('/wallet', headers)).text.replaceAll('<!-- -->', '');
  const answer = async (approve: boolean) => {
    const [{ id: requestId }] = await listTopUpRequests(served.db.sql, id);
    ok(await answerTopUp(club, { adminId, requestId, approve }));
  };
  ok(await askForTopUp(club, id, 5000));
  await answer(false);
  expect(await wallet()).toContain('An admin declined your request for 50 credits.');
  ok(await askForTopUp(club, id, 2000));
  expect(await wallet()).not.toContain('An admin declined');
  await answer(true);
  expect(await wallet()).not.toContain('An admin declined');
});
