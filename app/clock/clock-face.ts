import { stageTitle } from '../../engine/event/format';
import { durationMs } from '../../engine/structures/structure';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { SECOND_MS } from '../../engine/units';

export interface ClockFace {
  title: string;
  /** Null while the last hands before a break are being played. */
  remainingMs: number | null;
  /** How much of the level or the break is left, from 0 to 1. */
  share: number;
  untilBreakMs: number | null;
  lateRegistrationMs: number | null;
  /** Until the rebuy period ends. */
  rebuysMs: number | null;
}

export interface Moment {
  /** The play time at which the summary was made, and the play time now. */
  asOf: number;
  playNow: number;
  /** Milliseconds since 1970, by the server's clock. */
  serverNow: number | null;
}

/** Nothing here reads the device's date and time, which may be wrong. */
export function clockFace(summary: Summary, { asOf, playNow, serverNow }: Moment): ClockFace {
  const { break: rest, level, nextHourlyBreakAt } = summary;
  const talking = summary.chop?.stage === 'talks';
  const elapsedMs = rest || talking ? 0 : Math.max(0, playNow - asOf);
  const left = (ms: number): number => Math.max(0, ms - elapsedMs);
  const late = summary.lateRegistrationRemainingMs;
  const lateRegistrationMs = late === null || late < SECOND_MS ? null : left(late);
  const period = summary.sale?.remainingMs ?? null;
  const rebuysMs = period === null ? null : left(period);

  if (rest) {
    const remainingMs = rest.endsAt === null ? null : Math.max(0, rest.endsAt - playNow);
    const share = Math.min(1, (remainingMs ?? rest.durationMs) / Math.max(1, rest.durationMs));
    const next = summary.stage?.next;
    return {
      title: next?.waiting
        ? `${stageTitle(next)} in`
        : summary.sale?.phase === 'add-on'
          ? 'Add-on break'
          : 'Break',
      remainingMs,
      share,
      untilBreakMs: null,
      lateRegistrationMs,
      rebuysMs,
    };
  }

  const breaks: number[] = [];
  if (summary.nextBreakRemainingMs !== null) breaks.push(left(summary.nextBreakRemainingMs));
  if (rebuysMs !== null && summary.sale?.terms.addOnChips) breaks.push(rebuysMs);
  if (nextHourlyBreakAt !== null && serverNow !== null) {
    breaks.push(Math.max(0, nextHourlyBreakAt - serverNow));
  }
  const remainingMs = left(summary.levelRemainingMs);
  return {
    title: talking ? 'Paused' : `Level ${level.level}`,
    remainingMs,
    share: Math.min(1, remainingMs / durationMs(level)),
    untilBreakMs: breaks.length > 0 ? Math.min(...breaks) : null,
    lateRegistrationMs,
    rebuysMs,
  };
}
