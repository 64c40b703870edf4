import type { ComponentType, ReactNode } from 'react';
import { useLazy } from '../ui/use-lazy';

const loadLater = () => import('./later');
type Later = Awaited<ReturnType<typeof loadLater>>;

/** A part of the table that loads when it is first drawn. If it cannot, play goes on without it. */
function onDemand<Props extends object>(
  pick: (later: Later) => ComponentType<Props>,
  failure: ReactNode = null,
): (props: Props) => ReactNode {
  return function OnDemand(props) {
    const later = useLazy(loadLater);
    if (later === null || later === 'failed') return later && failure;
    const Part = pick(later);
    return <Part {...props} />;
  };
}

/** Fetches these parts ahead of their moment, which may last only seconds. */
export function usePrefetch(wanted: boolean): void {
  useLazy(loadLater, wanted);
}

export const FinishModal = onDemand(
  (later) => later.FinishModal,
  <dialog open>Your tournament is over. Reload the page for your result.</dialog>,
);
export const Options = onDemand(
  (later) => later.Options,
  <p className="muted small">Reload the page for the options.</p>,
);
export const DealTalks = onDemand(
  (later) => later.DealTalks,
  <p>The table is talking about a deal. Reload the page to take part.</p>,
);
export const EventDetails = onDemand(
  (later) => later.EventDetails,
  <p className="muted small">Reload the page for the event's news.</p>,
);
export const HandLog = onDemand(
  (later) => later.HandLog,
  <p className="muted small">Reload the page for the hands.</p>,
);
export const AskForDeal = onDemand((later) => later.AskForDeal);
export const Champions = onDemand((later) => later.Champions);
export const Finale = onDemand((later) => later.Finale);
export const LastHandPanel = onDemand((later) => later.LastHandPanel);
export const RunOutPanel = onDemand((later) => later.RunOutPanel);
