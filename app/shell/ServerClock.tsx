import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { SECOND_MS } from '../../engine/units';
import { useHydrated } from '../ui/use-hydrated';
import { useServerNow } from './live/clocks';
import { useFrame } from './use-frame';

const ClockContext = createContext<() => number>(() => 0);

/** Keeps the server's time, whatever the device's clock says: by the socket, else by the page. */
export function ServerClock({ children }: { children: ReactNode }): ReactElement {
  const { now } = useFrame();
  const bySocket = useServerNow();
  const [aheadMs] = useState(() => now - Date.now());
  const read = useCallback(() => bySocket() ?? Date.now() + aheadMs, [bySocket, aheadMs]);
  return <ClockContext.Provider value={read}>{children}</ClockContext.Provider>;
}

/** The server's time. The component is drawn again at each tick. */
export function useNow(tickMs = SECOND_MS): number {
  const read = useContext(ClockContext);
  const { now } = useFrame();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return useHydrated() ? read() : now;
}
