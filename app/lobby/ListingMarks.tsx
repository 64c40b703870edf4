import { Fragment, type ReactElement } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import {
  formatName,
  formatTableSize,
  hasEnded,
  isInPlay,
  statusOf,
  styleOf,
  TYPE_NAMES,
} from '../tournaments/listing-words';
import { Badge } from '../ui/Badge';
import { formatCredits } from '../ui/format/numbers';
import styles from './ListingMarks.module.css';

/** Follows the name of an event that a template has numbered. */
export function Edition({ event }: { event: Pick<Listing, 'edition'> }): ReactElement | null {
  return event.edition === null ? null : <span className={styles.edition}> #{event.edition}</span>;
}

export function StatusBadge({ event }: { event: Listing }): ReactElement {
  const { label, ...look } = statusOf(event);
  return <Badge {...look}>{label}</Badge>;
}

export function OwnBadge({ event }: { event: Listing }): ReactElement | null {
  if (event.mine === null || event.mine === 'removed') return null;
  if (hasEnded(event)) return event.startedAt === null ? null : <Badge>You played</Badge>;
  if (event.mine === 'out' || event.mine === 'disqualified') return <Badge>You are out</Badge>;
  if (event.mine === 'qualified') return <Badge tone="accent">You have qualified</Badge>;
  if (event.round?.waiting) return <Badge tone="accent">You are through</Badge>;
  const ahead = event.mine === 'waiting' && event.days !== null;
  return (
    <Badge tone="accent">{isInPlay(event) && !ahead ? 'You are playing' : 'Registered'}</Badge>
  );
}

export function ListingTraits({ event }: { event: Listing }): ReactElement {
  const traits = [
    TYPE_NAMES[event.type],
    formatTableSize(event.seatsPerTable),
    formatName(event),
    event.bounty.cents > 0 &&
      `${formatCredits(event.bounty.cents)} ${event.bounty.kind === 'fixed' ? '' : `${event.bounty.kind} `}bounty`,
    !!event.rebuyTerms?.maxRebuys && 'Rebuys',
    !!event.rebuyTerms?.addOnChips && 'Add-on',
    event.maxReEntries > 0 && 'Re-entry',
    event.hasPassword && 'Password',
    event.guestsOnly && 'Invited players',
    event.ticketsOnly && 'Tickets only',
    event.tokenPlay && 'Programs allowed',
    event.checkableShuffle && 'Checkable shuffle',
    event.streamable && 'Streamed, cards up',
  ];
  const style = styleOf(event);
  const all = [...style, ...traits.filter(Boolean)];
  // A line breaks between traits, and not at a hyphen inside one.
  return (
    <span>
      {all.map((trait, index) => (
        <Fragment key={index}>
          <span className={styles.trait}>
            {index < style.length ? <b>{trait}</b> : trait}
            {index < all.length - 1 && ' ·'}
          </span>{' '}
        </Fragment>
      ))}
    </span>
  );
}
