import type { ReactElement } from 'react';
import type { Listing } from '../../../db/tournaments/listing';
import { isInPerson } from '../../../engine/event/format';
import { Panel } from '../../ui/layout/Panel';
import { describeAddOn, describeBounty, describeRebuys } from '../extras-words';
import { isInPlay } from '../listing-words';

/** The terms of the event's bounty, rebuys and add-on, if it has any. */
export function ExtrasTerms({ event }: { event: Listing }): ReactElement {
  const { bounty, rebuyTerms: terms } = event;
  const closed = isInPlay(event) && event.salePhase === 'closed' ? ' (closed)' : '';
  const lines: ([name: string, text: string] | false | null)[] = [
    describeBounty(bounty, event.days !== null, isInPerson(event)),
    terms && terms.maxRebuys > 0 && [`Rebuys${closed}`, describeRebuys(terms)],
    terms && terms.addOnChips > 0 && [`Add-on${closed}`, describeAddOn(terms)],
  ];
  return (
    <>
      {lines.map(
        (line) =>
          line && (
            <p key={line[0]} className="small">
              <b>{line[0]}:</b> {line[1]}
            </p>
          ),
      )}
    </>
  );
}

export function ExtrasPanel({ event }: { event: Listing }): ReactElement | null {
  if (event.bounty.cents === 0 && !event.rebuyTerms) return null;
  const title = !event.rebuyTerms
    ? 'Bounties'
    : event.bounty.cents > 0
      ? 'Bounties and rebuys'
      : 'Rebuys';
  return (
    <Panel title={title}>
      <ExtrasTerms event={event} />
    </Panel>
  );
}
