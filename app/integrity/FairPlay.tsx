import { Link } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { CHAT_KEPT_DAYS } from '../../engine/chat/limits';
import { SIGNAL_MONTHS, TRACES_KEPT_DAYS } from '../../engine/integrity/terms';
import { Panel } from '../ui/layout/Panel';
import { PageHeader } from '../ui/layout/PageHeader';
import styles from './integrity.module.css';

/** What the room keeps in order to settle complaints, and who can see it. */
export function FairPlay(): ReactElement {
  return (
    <div className={clsx('stack', styles.prose)}>
      <PageHeader title="Fair play">What the room keeps, for how long, and who sees it.</PageHeader>
      <Panel title="Reports">
        <p>
          Report a hand from its replay, or a player from their profile. The staff see your name and
          what you wrote. Those whom it is about see nothing of it, even if they are on the staff.
          You are told the outcome, and find it under <Link to="/reports">My reports</Link>.
        </p>
      </Panel>
      <Panel title="Chat">
        <p>
          What is said at a table, or in an event’s chat, is kept for {CHAT_KEPT_DAYS} days, and the
          staff can read it.
        </p>
      </Panel>
      <Panel title="Browsers and addresses">
        <p>
          Signing in gives your browser a cookie with a random value, which stays after you sign
          out. That value and your network address are kept for {TRACES_KEPT_DAYS} days from their
          last use, each as a hash. An admin can see that two members have used the same one, and
          never the address itself. Sharing a home or a computer breaks no rule.
        </p>
      </Panel>
      <Panel title="Folded cards">
        <p>
          Once an event has ended, the room counts how each member played against each other, folded
          cards included, and keeps the counts for {SIGNAL_MONTHS} months. It shows admins the pairs
          who stand out, and takes no action by itself. Each time that an admin looks at folded
          cards, the event’s feed says so.
        </p>
      </Panel>
      <Panel title="Disqualification">
        <p>
          An admin can disqualify a player after the finish. They go to last place and lose their
          prize, and everybody behind them moves up. What they have already spent is made up by the
          club, so that no wallet goes below zero. Bounties stand.
        </p>
      </Panel>
      <Panel title="If you leave">
        <p>
          Deleting your account erases your chat, the hashes, the counts and what you wrote in
          reports. Older backups keep what they hold, but none holds the hashes.
        </p>
      </Panel>
    </div>
  );
}
