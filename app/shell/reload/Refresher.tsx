import {
  useFetchers,
  useLocation,
  useMatches,
  useNavigation,
  useRevalidator,
  useRouteError,
} from '@remix-run/react';
import { useCallback, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { mayLook } from '../../http/access/access';
import { frameOf, type Frame } from '../use-frame';
import { RefreshContext } from './use-live-data';

/** Refreshes the open page with a plain request, which leaves the router and its action data alone. */
export function Refresher({ children }: { children: ReactNode }): ReactElement {
  const matches = useMatches();
  const location = useLocation();
  const showsError = Boolean(useRouteError());
  const { revalidate, state } = useRevalidator();
  const states = [state, useNavigation().state, ...useFetchers().map((each) => each.state)];
  // The frame is loaded with every navigation and action, so a request is good only for its frame.
  const frame = frameOf(matches);
  const page = { matches, location, showsError, frame, idle: states.every((s) => s === 'idle') };
  const latest = useRef(page);
  useEffect(() => {
    latest.current = page;
  });

  const [fresh, setFresh] = useState(new Map<unknown, unknown>());
  const askingFor = useRef<Frame | null>(null);
  const isIdle = useCallback(
    () => latest.current.idle && askingFor.current !== latest.current.frame,
    [],
  );
  const refresh = useCallback(async () => {
    const { matches, location, showsError, frame } = latest.current;
    askingFor.current = frame;
    const answer = await fetchFresh(location.pathname + location.search).catch(() => null);
    if (askingFor.current === frame) askingFor.current = null;
    if (latest.current.frame !== frame) return true;
    if (!answer) return false;
    if (answer !== 'refused' && !showsError && rightsIn(answer.root) === rightsIn(frame)) {
      setFresh(new Map(matches.map(({ id, data }) => [data, answer[id]])));
      return true;
    }
    // The page cannot stay as it is. Remix loads it, and follows a redirect or shows a refusal.
    if (latest.current.idle) revalidate();
    return latest.current.idle;
  }, [revalidate]);

  return (
    <RefreshContext.Provider value={{ fresh, isIdle, refresh }}>{children}</RefreshContext.Provider>
  );
}

type Answer = Record<string, unknown> & { root: Frame };

async function fetchFresh(page: string): Promise<Answer | 'refused' | null> {
  const response = await fetch(`/fresh${page}`, { redirect: 'manual' });
  if (response.ok) return (await response.json()) as Answer;
  return response.type === 'opaqueredirect' || [403, 404].includes(response.status)
    ? 'refused'
    : null;
}

function rightsIn({ viewer, club }: Frame): string {
  return [viewer?.id, viewer?.role, mayLook(viewer, club)].join();
}
