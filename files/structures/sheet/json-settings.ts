/** The keys beside a JSON list of levels, as the lines that a sheet would have above its header. */
import { quoted, type Cell, type Row } from '../../sheets/grid';
import { roleOf } from './header';
import { notationOf, readMinutes } from './minutes';

export type Setting = [key: string, value: unknown];

export interface Settings {
  titles: Row[];
  /** A length given once, which holds for each level. */
  length: [string, Cell] | null;
  notes: string[];
}

const BREAK_EVERY =
  /^(breaks?(interval|every|frequency|after)(n?levels)?|levels(per|between|before)breaks?)$/;

/** `timed` is whether the levels have lengths of their own. */
export function readSettings(settings: Setting[], timed: boolean): Settings {
  const used = new Set<Setting>();
  const titles: Row[] = [];
  const find = (test: (letters: string, value: unknown) => boolean): Setting | undefined =>
    settings.find(([key, value]) => test(key.toLowerCase().replace(/[^a-z]/g, ''), value));
  const say = (line: string, first: Setting, second?: Setting): void => {
    const source = `The key ${quoted(first[0])}${second ? `, with ${quoted(second[0])},` : ''}`;
    titles.push({ number: 0, cells: [line], source });
    used.add(first).add(second ?? first);
  };

  const name = find((key, value) => /^(name|title)$/.test(key) && typeof value === 'string');
  if (name) {
    titles.push({ number: 0, cells: [String(name[1])] });
    used.add(name);
  }

  const kind = find(
    (key, value) => /^ante(kind|type|mode|format)$/.test(key) && typeof value === 'string',
  );
  const flag = find(
    (key, value) =>
      /^(is|has|uses?)?(bba|(bb|bigblind)antes?)(enabled)?$/.test(key) &&
      typeof value === 'boolean',
  );
  if (kind && /^(each|all|per)/i.test(String(kind[1]))) say('Antes from each player', kind);
  else if (kind && /^(bb|big)/i.test(String(kind[1]))) say('Big blind ante', kind);
  else if (flag) say(flag[1] ? 'Big blind ante' : 'Antes from each player', flag);

  const every = find((key, value) => BREAK_EVERY.test(key) && Number.isInteger(value));
  const pause = find(
    (key, value) =>
      roleOf(key) === 'breakAfter' && !BREAK_EVERY.test(key) && typeof value === 'number',
  );
  if (every && pause) {
    const minutes = readMinutes(Number(pause[1]), notationOf(pause[0], [Number(pause[1])]));
    say(`${minutes} minute break every ${Number(every[1])} levels`, every, pause);
  }

  const shared = timed
    ? undefined
    : find((key) => /level|round|blind/.test(key) && roleOf(key) === 'duration');
  const value = shared?.[1];
  const length: Settings['length'] =
    shared && (typeof value === 'number' || typeof value === 'string') ? [shared[0], value] : null;
  const notes = settings
    .filter((setting) => !used.has(setting))
    .map(
      (setting) =>
        `The key ${quoted(setting[0])} ${length && setting === shared ? 'gives the length of every level' : 'was left out'}.`,
    );
  return { titles, length, notes };
}
