import type { ReactElement, ReactNode } from 'react';
import type { OwnPart, PublishedShuffle } from '../../db/shuffle/published';
import type { Listing } from '../../db/tournaments/listing';
import { ConfirmDialog } from '../ui/forms/ConfirmDialog';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import type { Tone } from '../ui/tone';
import { LabelledHex } from './Hex';
import type { OwnCheck, OwnStanding } from './own-standing';
import { ShuffleTerms } from './ShuffleTerms';
import { useListed } from './use-listed';

interface Props {
  event: Listing;
  shuffle: PublishedShuffle;
  own: OwnPart;
  check: OwnCheck;
}

const WORDS: Record<OwnStanding | 'listed' | 'not-listed' | 'unknown', [Tone, string]> = {
  held: ['good', 'The room holds the contribution that this browser made.'],
  listed: ['good', 'The contribution that this browser made is in the published list.'],
  'not-listed': [
    'danger',
    'The published list lacks your contribution, or does not match its hash.',
  ],
  unknown: ['info', 'The published list could not be loaded. Load this page again to look in it.'],
  'from-elsewhere': [
    'info',
    'The room holds a contribution of yours, but this browser has no note of it. Check it on the device that made it.',
  ],
  none: ['info', 'The room holds no contribution of yours.'],
  late: ['info', 'You entered after the decks were fixed, so you have no contribution.'],
  dropped: [
    'danger',
    'The room does not hold the contribution that this browser sent. That is right only if you have since unregistered, or made another on a different device.',
  ],
  'commitment-changed': ['danger', 'The commitment has changed since you made your contribution.'],
};

export function OwnContribution({ event, shuffle, own, check }: Props): ReactElement {
  const { standing, sent } = check;
  const path = `/tournaments/${event.id}`;
  const line = standing === 'held' && sent ? `${sent.playerId}:${sent.value}` : null;
  const listed = useListed(`${path}/contributions.txt`, shuffle.contributionsHash, line);
  const [tone, words] = WORDS[listed ?? standing];
  const hex = (label: string, value?: string | null): ReactNode =>
    value && <LabelledHex label={label} value={value} />;

  return (
    <Panel title="Your contribution">
      <Notice tone={tone}>{words}</Notice>
      {hex('Held by the room', own.contribution)}
      {standing === 'dropped' && hex('Sent by this browser', sent?.value)}
      {standing === 'commitment-changed' && hex('The commitment then', sent?.commitment)}
      {event.status === 'registering' && standing !== 'held' && (
        <div className="row">
          <ConfirmDialog
            label="Add my randomness"
            title="Add your randomness"
            confirmLabel="Add it"
            intent="contribute"
            action={`${path}/entry`}
            variant="primary"
          >
            <ShuffleTerms eventId={event.id} shuffle={shuffle} />
          </ConfirmDialog>
        </div>
      )}
    </Panel>
  );
}
