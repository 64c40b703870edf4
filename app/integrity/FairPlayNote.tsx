import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { CHAT_KEPT_DAYS } from '../../engine/chat/limits';
import { TRACES_KEPT_DAYS } from '../../engine/integrity/terms';

/** For wherever somebody joins. */
export function FairPlayNote(): ReactElement {
  return (
    <p className="muted small">
      To keep the game fair, the room keeps your chat for {CHAT_KEPT_DAYS} days, and hashes of your
      browser and network address for {TRACES_KEPT_DAYS}. See <Link to="/fair-play">Fair play</Link>
      .
    </p>
  );
}
