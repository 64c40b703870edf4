import fc from 'fast-check';
import { parseHand } from 'hhp';
import { describe, expect, test } from 'vitest';
import { seenBy, withEveryCard } from '../../../engine/history/seen';
import { differences } from '../../../files/hands/phh/check';
import { readPhh } from '../../../files/hands/phh/file';
import { replayPhh } from '../../../files/hands/phh/replay';
import { writePhh } from '../../../files/hands/phh/write';
import { writeResults } from '../../../files/hands/pokerstars/results';
import { writePokerStars } from '../../../files/hands/pokerstars/write';
import { anyOmahaHand, playOut } from '../../engine/hand/any-hand';
import { checkDown, play } from '../../engine/hand/play';
import { DETAILS, recorded } from './recorded';
import { trackedStacks } from './tracker';

const PLAYERS = '1000:JcJdTsQd 1000:Ac2dKsKd 1000:As2hTc9c';

describe('PHH', () => {
  test('any Omaha hand, as anybody saw it, replays with the same limits to the same stacks', () => {
    const property = fc.property(anyOmahaHand, fc.nat(10), (script, viewer) => {
      const limits: string[] = [];
      const hand = playOut(script, ({ legal }) => {
        if (legal) limits.push(legal.raise ? `${legal.raise.min}-${legal.raise.max}` : 'none');
      });
      for (const seen of [withEveryCard(recorded(hand)), seenBy(recorded(hand), String(viewer))]) {
        const [{ fields }] = readPhh(writePhh(seen, DETAILS));
        const replayed = replayPhh(fields);
        expect(fields.variant).toBe(script.setup.game === 'omaha' ? 'PO' : 'PO/8');
        expect(replayed.legal.map((line) => line.split('raise=')[1])).toEqual(limits);
        expect(differences(fields, replayed)).toEqual([]);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });

  const DEAL = 'd dh p1 ????????, d dh p2 ????????, d dh p3 QsQhJsJh';
  const replay = (actions: string, more = {}) =>
    replayPhh({
      variant: 'PO',
      antes: [0, 0, 0],
      blinds_or_straddles: [50, 100, 0],
      min_bet: 100,
      starting_stacks: [1000, 1000, 1000],
      actions: actions.split(', '),
      ...more,
    });

  test.each([
    [{}, 350],
    [{ _small_blind: 75 }, 375],
  ])('with a dead small blind and %j, the first raise is at most %i', (more, most) => {
    const { legal } = replay(`${DEAL}, p2 f, p3 f`, { blinds_or_straddles: [100, 0, 0], ...more });
    expect(legal[0]).toBe(`p2 call=100 raise=200-${most}`);
  });

  test.each([
    [`${DEAL}, p3 cbr 351`, 'the raise is over the pot limit, which is to 350'],
    ['d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh, p3 f', 'p1 has not been dealt four cards'],
    [`${DEAL}, d dh p3 2c`, 'p3 is dealt over four cards'],
    [`${DEAL}, p3 f, p1 f, p2 sm 2c3c4c2c`, '2c is shown twice'],
  ])('%s is refused', (actions, cause) => {
    expect(replay(actions).error).toContain(cause);
  });
});

describe('PokerStars text', () => {
  const write = (hand) => writePokerStars(seenBy(recorded(hand), '1'), DETAILS);
  const limped = (board: string, game) =>
    write(checkDown(play(PLAYERS, 'call call', board, { game })).hand);

  test('names both hands in hi-lo, and pays each half', () => {
    const lines = limped('Kh7s6d3cQs', 'omaha_hi_lo').split('\n');
    expect(lines[0]).toContain('USD Omaha Hi/Lo Pot Limit - Level XIV');
    expect(lines).toContain('Dealt to Ann [Jc Jd Ts Qd]');
    expect(lines.slice(lines.indexOf('*** SHOW DOWN ***') + 1, -4)).toEqual([
      'Bo: shows [Ac 2d Ks Kd] (HI: three of a kind, Kings; LO: 7,6,3,2,A)',
      'Cy: shows [As 2h Tc 9c] (HI: high card Ace; LO: 7,6,3,2,A)',
      'Ann: mucks hand',
      'Bo collected 150 from pot',
      'Bo collected 75 from pot',
      'Cy collected 75 from pot',
      '*** SUMMARY ***',
      'Total pot 300 | Rake 0',
      'Board [Kh 7s 6d 3c Qs]',
      'Seat 1: Ann (button) mucked [Jc Jd Ts Qd]',
      'Seat 2: Bo (small blind) showed [Ac 2d Ks Kd] and won (225) with HI: three of a kind, Kings; LO: 7,6,3,2,A',
      'Seat 3: Cy (big blind) showed [As 2h Tc 9c] and won (75) with HI: high card Ace; LO: 7,6,3,2,A',
    ]);
  });

  test('says when no low qualified, but only in hi-lo', () => {
    expect(limped('Kh7s7d3cQs', 'omaha_hi_lo')).toContain('from pot\nNo low hand qualified\n');
    expect(limped('Kh7s7d3cQs', 'omaha')).toMatch(
      /Omaha Pot Limit[^]*\(a full house[^]*from pot\n\*/,
    );
  });

  // hhp knows only hold'em's heading and pairs of cards. The rest it reads as it is written.
  const forHhp = (text: string) =>
    text
      .replace(/Omaha (Hi\/Lo )?Pot Limit/, "Hold'em No Limit")
      .replace(/^((?!\*|Board).*\[\w\w \w\w) \w\w \w\w\]/gm, '$1]');

  test('hhp follows the chips of any hand, and no unseen card is written', () => {
    const property = fc.property(anyOmahaHand, (script) => {
      const hand = playOut(script);
      const text = write(hand);
      const bySeat = hand.players.toSorted((a, b) => a.seat - b.seat);
      expect(trackedStacks(parseHand(forHhp(text)))).toEqual(bySeat.map(({ stack }) => stack));
      const hidden = bySeat.flatMap(({ seat, shown, cards }) => (shown || seat === 1 ? [] : cards));
      expect(hidden.filter((card) => new RegExp(`\\b${card}\\b`).test(text))).toEqual([]);
    });
    fc.assert(property, { seed: 9, numRuns: 300 });
  });

  test.each([
    [{ game: 'omaha_hi_lo' }, 'Pot Limit Omaha Hi/Lo'],
    [{ game: 'mixed', rotation: ['omaha', 'holdem'] }, 'Mixed NLH/PLO'],
  ])('the summary of %j names it %s', (games, name) => {
    const event = { ...DETAILS.event, ...games, poolCents: 0 };
    const text = writeResults(
      { event, target: null, startedAt: DETAILS.startedAt, entries: [] },
      '1',
    );
    expect(text.split('\n')[0]).toBe(`PokerStars Tournament #65280, ${name}`);
  });
});
