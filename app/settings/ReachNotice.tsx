import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useFrame } from '../shell/use-frame';
import { Notice } from '../ui/Notice';
import { reachOf } from './address';

/** Goes beside every link that is meant for somebody else, and speaks up if they could not open it. */
export function ReachNotice(): ReactElement | null {
  const { origin } = useFrame();
  switch (reachOf(origin)) {
    case 'computer':
      return (
        <Notice tone="danger">
          Links that begin with {origin} work only on this computer.{' '}
          <Link to="/admin/club">Set the club’s address</Link> before you share one.
        </Notice>
      );
    case 'network':
      return (
        <p className="muted small">
          Only those on the same network as the room can open its links.
        </p>
      );
    case 'anywhere':
      return null;
  }
}
