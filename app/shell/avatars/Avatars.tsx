import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { mayLook } from '../../http/access/access';
import { useFrame } from '../use-frame';
import { createAvatarStore, type AvatarStore } from './avatar-store';

const AvatarContext = createContext<AvatarStore | null>(null);

export function Avatars({ children }: { children: ReactNode }): ReactElement {
  const [store] = useState(createAvatarStore);
  const { viewer, club, avatarsVersion } = useFrame();
  const version = mayLook(viewer, club) ? avatarsVersion : null;
  useEffect(() => store.setVersion(version), [store, version]);
  return <AvatarContext.Provider value={store}>{children}</AvatarContext.Provider>;
}

/** Undefined on the server, and until the picture has loaded. */
export function useAvatarPicture(key: string): string | undefined {
  const store = useContext(AvatarContext);
  return useSyncExternalStore(
    useCallback((onChange) => store?.show(key, onChange) ?? (() => undefined), [store, key]),
    () => store?.read(key),
    () => undefined,
  );
}
