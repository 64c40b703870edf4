import { useEffect, useMemo, useState } from 'react';
import type { Broadcast } from '../../db/broadcast/read';
import { stepsOf, type ReplayStep } from '../hands/steps';

const POLL_MS = 2000;
const REQUEST_LIMIT_MS = 15_000;
const STEP_MS = { least: 700, most: 3000 };
/** How long the result stays up, in steps. */
const RESULT_STEPS = 2;
/** The pace while later hands are waiting, so that the broadcast falls no further behind. */
const CATCHING_UP = 0.7;

export interface Programme extends Broadcast {
  step: ReplayStep | null;
  /** The last step is on show. */
  decided: boolean;
  /** It has been shown to its end, and no later hand has come. */
  waiting: boolean;
  /** How much of the hand has been shown, from 0 to 1. */
  progress: number;
}

/** Plays each released hand at about the pace of its table, and then asks for the next. */
export function useProgramme(tournamentId: string, first: Broadcast): Programme {
  const [{ broadcast, position }, setShow] = useState({ broadcast: first, position: 0 });
  const { aired, more, state } = broadcast;
  const steps = useMemo(
    () =>
      aired
        ? stepsOf(
            aired.hand,
            aired.hand.record.players.map(({ seat }) => seat),
          )
        : [],
    [aired],
  );
  const length = aired ? steps.length + RESULT_STEPS : 0;
  const waiting = position >= length;
  const usualMs = (aired?.scene.durationMs ?? 0) / Math.max(length, 1);
  const stepMs =
    Math.min(Math.max(usualMs, STEP_MS.least), STEP_MS.most) * (more ? CATCHING_UP : 1);

  useEffect(() => {
    if (waiting) return;
    const timer = setInterval(
      () => setShow((show) => ({ ...show, position: show.position + 1 })),
      stepMs,
    );
    return () => clearInterval(timer);
  }, [waiting, stepMs]);

  const after = aired?.hand.record.number ?? 0;
  const isOver = state === 'over';
  useEffect(() => {
    if (!waiting || isOver) return;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(): Promise<void> {
      const next = await fetchNext(tournamentId, after);
      if (!wanted) return;
      if (next?.aired) return setShow({ broadcast: next, position: 0 });
      if (next)
        setShow((show) => ({ ...show, broadcast: { ...show.broadcast, state: next.state } }));
      timer = setTimeout(() => void ask(), POLL_MS);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [tournamentId, after, waiting, isOver]);

  return {
    ...broadcast,
    step: steps[Math.min(position, steps.length - 1)] ?? null,
    decided: position >= steps.length - 1,
    waiting,
    progress: waiting ? 1 : position / length,
  };
}

/** Null while the room is away. The picture then stays as it is, since an error would go out on air. */
async function fetchNext(tournamentId: string, after: number): Promise<Broadcast | null> {
  try {
    const response = await fetch(`/tournaments/${tournamentId}/broadcast.json?after=${after}`, {
      signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
    });
    return response.ok ? ((await response.json()) as Broadcast) : null;
  } catch {
    return null;
  }
}
