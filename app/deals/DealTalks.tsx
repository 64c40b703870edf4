import { useId, useState, type ReactElement } from 'react';
import { dealShares } from '../../engine/prizes/deal';
import type { TalksView } from '../../engine/tournament/views/deal-view';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { TimeLeft } from '../table/controls/clocks/TimeLeft';
import { useSettled } from '../table/finish/use-settled';
import type { TablePlay } from '../table/use-table-play';
import { Button } from '../ui/Button';
import styles from './Deal.module.css';
import { DealShares } from './DealShares';
import { draftOf, OtherTerms, readDraft, type Draft } from './OtherTerms';
import { termsInWords } from './words';

interface Props {
  tournamentId: string;
  talks: TalksView;
  summary: Summary;
  play: Pick<TablePlay, 'seat' | 'holdUp' | 'send'>;
}

/** Takes the place of the felt and the buttons. It is no dialog, since the players need the chat. */
export function DealTalks({ tournamentId, talks, summary, play }: Props): ReactElement {
  const { round, offer } = talks;
  const { seat, holdUp, send } = play;
  const titleId = useId();
  const [draft, setDraft] = useState<Draft | null>(null);
  const ready = useSettled(`${round} ${offer} ${draft === null}`);
  const seated = seat?.status === 'playing';
  const accepted = seat?.willing === true;

  const read = draft && readDraft(draft, talks);
  const terms = typeof read === 'string' ? null : read;
  const stacks = talks.shares.map(({ stack }) => stack);
  const preview = terms && dealShares(terms, summary.prizesLeftCents ?? [], stacks);
  const changed =
    terms && (terms.method !== talks.method || terms.playForCents !== talks.playForCents);

  async function propose(): Promise<void> {
    if (terms && !(await send({ type: 'chop-propose', round, offer, ...terms }))) setDraft(null);
  }

  return (
    <section className={styles.talks} aria-labelledby={titleId}>
      <div className={styles.head}>
        <h2 id={titleId} aria-live="assertive">
          {offer === 1 ? 'A deal' : `Offer ${offer}: a deal`} {termsInWords(talks)}
        </h2>
        <TimeLeft
          tournamentId={tournamentId}
          endsAt={talks.endsAt}
          label="Time to answer"
          className={styles.time}
        />
      </div>
      <DealShares
        label="Shares of the deal"
        header="Gets"
        shares={talks.shares}
        beside={preview ? { header: 'Would get', cents: preview } : undefined}
      />
      {draft ? (
        <>
          <OtherTerms
            talks={talks}
            draft={draft}
            problem={typeof read === 'string' ? read : undefined}
            onChange={setDraft}
          />
          <div key="drafting" className={styles.answers}>
            <Button onClick={() => setDraft(null)}>Back</Button>
            <Button variant="primary" disabled={!changed} onClick={() => void propose()}>
              Propose
            </Button>
          </div>
        </>
      ) : (
        <>
          <p className={styles.outcome}>{outcomeInWords(talks, summary)}</p>
          <p className={styles.status} role="status">
            {holdUp?.text ?? statusInWords(seated, accepted)}
          </p>
          {seated && (
            <div key="answering" className={styles.answers}>
              <Button disabled={!ready} onClick={() => void send({ type: 'chop-refuse', round })}>
                Refuse
              </Button>
              <Button onClick={() => setDraft(draftOf(talks))}>Other terms</Button>
              <Button
                variant="primary"
                disabled={!ready || accepted}
                onClick={() => void send({ type: 'chop-accept', round, offer })}
              >
                {accepted ? 'Accepted' : 'Accept'}
              </Button>
            </div>
          )}
        </>
      )}
    </section>
  );
}

function outcomeInWords({ playForCents }: TalksView, summary: Summary): string {
  return [
    playForCents > 0
      ? 'Play goes on, and the winner gets the sum left on top of their share.'
      : summary.mystery
        ? 'Play goes on for the envelopes and the places.'
        : 'This ends the tournament, and places go by chips.',
    summary.mystery && 'The envelopes are no part of it.',
    summary.bounty &&
      !summary.mystery &&
      'Bounties are no part of it: whoever is left at the end keeps their own.',
    summary.seats > 0 && 'It pays credits, and nobody wins a seat.',
  ]
    .filter(Boolean)
    .join(' ');
}

function statusInWords(seated: boolean, accepted: boolean): string {
  if (!seated) return 'The players are deciding.';
  return accepted
    ? 'You have accepted. It is a deal once everybody has.'
    : 'Everybody must accept. Nobody is told who did, or who refused.';
}
