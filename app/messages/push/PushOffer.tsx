import { Link } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import styles from '../messages.module.css';
import { OBSTACLES, usePush } from './use-push';

const DECLINED = 'shuffleup.push-declined';

/** Storage may be switched off, and the offer then only comes back. */
function hasDeclined(now = false): boolean {
  try {
    if (now) localStorage.setItem(DECLINED, 'yes');
    return localStorage.getItem(DECLINED) !== null;
  } catch {
    return now;
  }
}

/** For a member who has just been given something to wait for. The browser asks only after a tap. */
export function PushOffer(): ReactElement | null {
  const { state, busy, problem, turn } = usePush();
  const [answer, setAnswer] = useState<'yes' | 'no'>();
  if (state === 'on' && answer === 'yes') {
    return (
      <p role="status">
        Notifications are on. <Link to="/account/notifications">Choose which</Link>
      </p>
    );
  }
  if ((state !== 'off' && state !== 'needs-home-screen') || hasDeclined(answer === 'no'))
    return null;

  function accept(): void {
    setAnswer('yes');
    turn(true);
  }
  return (
    <div className={styles.offer}>
      <p>
        Get a notification when it is time to play, even with the room closed.{' '}
        {state === 'needs-home-screen' && OBSTACLES[state]}
      </p>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div className="row">
        {state === 'off' && (
          <Button busy={busy} onClick={accept}>
            Notify me
          </Button>
        )}
        <Button variant="quiet" onClick={() => setAnswer('no')}>
          No thanks
        </Button>
      </div>
    </div>
  );
}
