import {
  lazy,
  Suspense,
  useEffect,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';

const later = () => import('./later');

/** A part of the table that loads when it is first drawn. If it cannot, play goes on without it. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  failure: ReactNode = null,
): (props: Props) => ReactElement {
  const Part = lazy<ComponentType<Props>>(() =>
    load().then(
      (part) => ({ default: part }),
      () => ({ default: () => failure }),
    ),
  ) as unknown as ComponentType<Props>;
  return function OnDemand(props) {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}

/** Fetches these parts ahead of their moment, which may last only seconds. */
export function usePrefetch(wanted: boolean): void {
  useEffect(() => {
    if (wanted) later().catch(() => undefined);
  }, [wanted]);
}

export const FinishModal = onDemand(
  async () => (await later()).FinishModal,
  <dialog open>Your tournament is over. Reload the page for your result.</dialog>,
);
export const Options = onDemand(
  async () => (await later()).Options,
  <p className="muted small">Reload the page for the options.</p>,
);
export const DealTalks = onDemand(
  async () => (await later()).DealTalks,
  <p>The table is talking about a deal. Reload the page to take part.</p>,
);
export const Champions = onDemand(async () => (await later()).Champions);
export const Finale = onDemand(async () => (await later()).Finale);
export const LastHandPanel = onDemand(async () => (await later()).LastHandPanel);
export const MomentBanner = onDemand(async () => (await later()).MomentBanner);
export const PotWinners = onDemand(async () => (await later()).PotWinners);
export const RunOutPanel = onDemand(async () => (await later()).RunOutPanel);
