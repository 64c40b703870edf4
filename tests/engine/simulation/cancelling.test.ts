import { expect, test } from 'vitest';
import { sumOf } from '../../../engine/prizes/apportion';
import { applyFloorCommand } from '../../../engine/tournament/floor/apply';
import { previewCancelInPlay } from '../../../engine/tournament/floor/cancellation';
import { RULES } from '../tournament/test-event';
import { firstFault } from './checkers/check';
import { playEvent } from './driver/play-event';

test('in random events, a cancellation pays each entry what its preview showed', () => {
  const met = new Set<string>();

  function applyWithPreview(t, by, command, unseated) {
    const preview = previewCancelInPlay(t, unseated);
    if (command.type !== 'cancel' || !preview) return applyFloorCommand(t, by, command, unseated);
    const [choice, figure] = command.refund
      ? [preview.refund, 'refundCents']
      : [preview.payOut, 'payOutCents'];
    const circumstances = {
      'a refund': command.refund && choice,
      'a refund that is no longer offered': !choice,
      'a bounty': t.rules.bounty.cents,
      'a rebuy': t.entries.some(({ notes }) => notes.bought),
      'a player who waits to be removed': t.entries.some(({ notes }) => notes.leaving),
      'an entry with no seat yet': unseated.length,
      'a refund less bounties': command.refund && preview.lessBounty.length,
      'a shootout’s round': t.progress.round?.tables > 1 && choice,
      'unopened envelopes': t.progress.envelopes && choice,
      'a satellite': t.rules.prizes.kind === 'seats',
    };
    for (const [name, holds] of Object.entries(circumstances)) if (holds) met.add(name);

    const earlier = t.journal.debts.length;
    const refusal = applyFloorCommand(t, by, { ...command, shown: choice?.shown }, unseated);
    expect(refusal).toBe(
      choice ? null : command.refund ? 'prizes-already-paid' : 'before-final-day',
    );
    const debts = t.journal.debts.slice(earlier);
    const owed = (some) => sumOf(some.map(({ cents }) => cents));
    expect(owed(debts)).toBe(choice?.totalCents ?? 0);
    for (const share of preview.shares) {
      expect(owed(debts.filter(({ entryId }) => entryId === share.entryId))).toBe(share[figure]);
    }
    return refusal;
  }

  for (let seed = 1; seed < 360; seed += seed < 150 ? 1 : 2) {
    const trace = playEvent(seed, {
      mayCancel: true,
      ticksPerCommand: 12,
      applyCommand: applyWithPreview,
    });
    if (trace.rules.format.kind !== 'standard')
      expect(firstFault(trace), `seed ${seed}`).toBeNull();
  }
  const bounty = { kind: 'mystery', cents: 333, players: 30 } as const;
  for (const seed of [4, 5, 6, 7]) {
    const rules = { ...RULES, bounty, actionMs: 4000, startingStack: 500 };
    const changes = { rules, mayCancel: true, ticksPerCommand: 12, applyCommand: applyWithPreview };
    expect(firstFault(playEvent(seed, changes)), `seed ${seed}`).toBeNull();
  }
  expect(met.size, [...met].join()).toBe(10);
});
