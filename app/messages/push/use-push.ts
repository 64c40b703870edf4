import { useEffect, useState } from 'react';
import { findObstacle, isSubscribed, subscribe, unsubscribe, type Obstacle } from './browser';

export interface Push {
  /** Null until the browser has been asked. */
  state: Obstacle | 'on' | 'off' | null;
  busy: boolean;
  problem: string | null;
  turn: (on: boolean) => void;
}

export const OBSTACLES: Record<Obstacle, string> = {
  'needs-https':
    'Browsers allow notifications only from an https:// address, and this room does not have one. Its owner can give it one.',
  'needs-home-screen':
    'On an iPhone or iPad, first add the room to your Home Screen: tap Share, then Add to Home Screen. Open it from there, sign in, and turn notifications on.',
  unsupported: 'This browser cannot show notifications while the room is closed.',
  blocked:
    'Notifications from this room are blocked. Allow them in the browser’s settings for this site.',
};

/** Push notifications on this device. */
export function usePush(): Push {
  const [state, setState] = useState<Push['state']>(null);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    const obstacle = findObstacle();
    if (obstacle) return setState(obstacle);
    isSubscribed().then(
      (on) => setState(on ? 'on' : 'off'),
      () => setState('off'),
    );
  }, []);

  function turn(on: boolean): void {
    setBusy(true);
    setProblem(null);
    (on ? subscribe() : unsubscribe().then(() => false))
      .then((isOn) => setState(isOn ? 'on' : (findObstacle() ?? 'off')))
      .catch((error: unknown) => setProblem((error as Error).message))
      .finally(() => setBusy(false));
  }

  return { state, busy, problem, turn };
}
