import { durationMs } from '../../structures/structure';
import { SECOND_MS } from '../../units';
import type { Summary } from './summary-view';

/**
 * An in-person event's summary as it will be at the play time `until`, if the director leaves the
 * clock alone. A screen that is cut off goes by this, and the host catches up to the same place.
 */
export function projectClock(summary: Summary, asOf: number, until: number): Summary {
  const ahead = [...(summary.inPerson?.ahead ?? [])];
  const clock = { ...summary, ...(summary.sale && { sale: { ...summary.sale } }) };
  const { sale } = clock;
  let now = asOf;

  function callBreak(ms: number): void {
    if (ms > (clock.break?.durationMs ?? 0)) clock.break = { durationMs: ms, endsAt: now + ms };
  }

  while (now < until) {
    if (clock.break) {
      now = Math.max(now, clock.break.endsAt ?? until);
      if (now > until || clock.break.endsAt === null) break;
      clock.break = null;
      if (sale?.phase === 'add-on') sale.phase = 'closed';
      continue;
    }
    const stepMs = Math.min(until - now, clock.levelRemainingMs, sale?.remainingMs ?? Infinity);
    const less = (ms: number | null): number | null => (ms === null ? null : ms - stepMs);
    now += stepMs;
    clock.levelRemainingMs -= stepMs;
    clock.nextBreakRemainingMs = less(clock.nextBreakRemainingMs);
    const lateMs = less(clock.lateRegistrationRemainingMs) ?? 0;
    clock.lateRegistrationRemainingMs = lateMs > 0 ? lateMs : null;
    if (sale) sale.remainingMs = less(sale.remainingMs);

    if (clock.levelRemainingMs === 0) {
      const next = ahead.shift();
      if (!next) break;
      const { breakMs, untilBreakMs, ...level } = next;
      Object.assign(clock, level, { nextLevel: ahead[0]?.level ?? level.level });
      clock.levelRemainingMs = durationMs(level.level);
      clock.nextBreakRemainingMs =
        untilBreakMs === null ? null : clock.levelRemainingMs + untilBreakMs;
      callBreak(breakMs);
    }
    if (sale?.remainingMs === 0) {
      sale.remainingMs = null;
      sale.phase = sale.terms.addOnChips > 0 ? 'add-on' : 'closed';
      callBreak(sale.terms.addOnSeconds * SECOND_MS);
    }
  }
  return clock;
}
