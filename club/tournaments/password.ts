import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** Light, because it is checked under the event's lock, and an event's password guards no account. */
const COST = 2 ** 12;
const KEY_BYTES = 32;

function derive(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.trim().normalize('NFC'), salt, KEY_BYTES, { N: COST }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashEventPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return `${salt}:${(await derive(password, salt)).toString('hex')}`;
}

export async function isEventPassword(password: string, hash: string): Promise<boolean> {
  const [salt = '', key = ''] = hash.split(':');
  const expected = Buffer.from(key, 'hex');
  return expected.length === KEY_BYTES && timingSafeEqual(await derive(password, salt), expected);
}
