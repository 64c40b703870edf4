import { createContext, useContext, useEffect, useState, type ReactNode } from 'react';
import { createLiveClient, type LiveClient } from '../../../live/client/client';
import { SOCKET_PATH } from '../../../live/protocol';

const LiveContext = createContext<LiveClient | null>(null);

interface Props {
  /** The socket is opened afresh when this changes, since it knows its viewer from its cookie. */
  viewerId: string | null;
  children: ReactNode;
}

/** The one socket of a browser tab. */
export function LiveProvider({ viewerId, children }: Props): ReactNode {
  const [client, setClient] = useState<LiveClient | null>(null);

  useEffect(() => {
    const opened = createLiveClient({ url: location.origin.replace(/^http/, 'ws') + SOCKET_PATH });
    const wake = (): void => {
      if (document.visibilityState === 'visible') opened.probe();
    };
    document.addEventListener('visibilitychange', wake);
    window.addEventListener('online', wake);
    window.addEventListener('offline', wake);
    setClient(opened);
    return () => {
      document.removeEventListener('visibilitychange', wake);
      window.removeEventListener('online', wake);
      window.removeEventListener('offline', wake);
      opened.close();
    };
  }, [viewerId]);

  return <LiveContext.Provider value={client}>{children}</LiveContext.Provider>;
}

/** Null on the server and during the first render. */
export function useLiveClient(): LiveClient | null {
  return useContext(LiveContext);
}
