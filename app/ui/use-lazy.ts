import { useEffect, useState } from 'react';

/**
 * A module that is fetched once it is wanted, and null until then. React's `lazy` would replace the
 * page with an error if the connection were down. `load` must be the same function each time.
 */
export function useLazy<Module extends object>(
  load: () => Promise<Module>,
  wanted = true,
): Module | 'failed' | null {
  const [loaded, setLoaded] = useState<Module | 'failed' | null>(null);
  useEffect(() => {
    if (wanted) load().then(setLoaded, () => setLoaded('failed'));
  }, [load, wanted]);
  return loaded;
}
