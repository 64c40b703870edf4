import { useFetcher } from '@remix-run/react';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { LAST_HAND_ARCHIVED } from '../../archives/words';
import { asRefusal } from '../../http/forms/refusal';
import { markResultSeen } from '../../lobby/seen-results';
import { PracticeButton } from '../../practice/PracticeButton';
import { formatPoints } from '../../seasons/words';
import { Podium } from '../../tournaments/results/Podium';
import type { PodiumView } from '../../tournaments/results/podium-view';
import { ShareButton } from '../../tournaments/ShareButton';
import { Button, ButtonLink } from '../../ui/Button';
import { creditsInWords } from '../../ui/format/numbers';
import { Icon } from '../../ui/Icon';
import { Notice } from '../../ui/Notice';
import { HandPicture } from '../last-hand/HandPicture';
import { boast, finishWords } from './finish-words';
import styles from './FinishModal.module.css';
import type { OwnResult, ReEntry, TableTournament } from './own-result';
import { useSettled } from './use-settled';

interface Props {
  tournament: Pick<TableTournament, 'id' | 'name'>;
  standing: OwnResult;
  /** There is still play to watch. */
  running: boolean;
  /** Once the event is over. */
  podium: PodiumView | null;
  onDismiss: () => void;
  /** Given for one table among several. The dialog then covers that table and no other. */
  onCloseTable?: (() => void) | undefined;
}

export function FinishModal(props: Props): ReactElement {
  const { tournament, standing, onDismiss, onCloseTable } = props;
  const { title, reward, detail } = finishWords(standing);
  const boasted = boast(standing, tournament.name);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const modal = onCloseTable === undefined;
  useEffect(() => {
    if (!modal || dialog.current?.open) return;
    dialog.current?.showModal();
    // Not on a button, where an Enter meant for the table would pay for a re-entry.
    dialog.current?.focus();
  }, [modal]);
  useEffect(() => markResultSeen(standing.entryId), [standing.entryId]);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      {...(!modal && { open: true })}
      tabIndex={-1}
      aria-labelledby={titleId}
      data-paid={reward !== null}
      // React lets the closing of the share dialog inside it bubble up to here.
      onClose={(event) => event.target === dialog.current && onDismiss()}
    >
      <div className={styles.body}>
        {modal && !props.running && (
          <Button
            variant="quiet"
            className={styles.close}
            aria-label="Back to the table"
            onClick={onDismiss}
          >
            <Icon name="close" />
          </Button>
        )}
        <div className={styles.result}>
          <p className={styles.event}>{tournament.name}</p>
          <h2 id={titleId}>{title}</h2>
          {reward && <p className={styles.reward}>{reward}</p>}
          <p className="muted small">{detail}</p>
          {standing.points.map(({ seasonId, seasonName, points }) => (
            <p key={seasonId} className={styles.points}>
              <b>{formatPoints(points)} points</b> in <bdi>{seasonName}</bdi>
              {!standing.final && ', as things stand'}
            </p>
          ))}
          {standing.lastHandArchived && <p className="muted small">{LAST_HAND_ARCHIVED}</p>}
        </div>
        {props.podium && (
          <div className={styles.podium}>
            <Podium podium={props.podium} />
          </div>
        )}
        {standing.lastHandSeen && (
          <div className={styles.hand}>
            <HandPicture
              tournamentId={tournament.id}
              hand={standing.lastHandSeen}
              label="Your last hand"
              apart={!modal}
            />
          </div>
        )}
        <div className={styles.buttons}>
          {standing.reEntry && <ReEnter tournamentId={tournament.id} {...standing.reEntry} />}
          {!standing.reEntry && !standing.laterFlight && (
            <PlayAgain standing={standing} apart={!modal} />
          )}
          {boasted && (
            <ShareButton
              title={tournament.name}
              text={boasted}
              path={`/tournaments/${tournament.id}`}
            >
              Share
            </ShareButton>
          )}
          {standing.laterFlight && (
            <ButtonLink to={`/tournaments/${tournament.id}`}>Other flights</ButtonLink>
          )}
          {props.running ? (
            <Button onClick={onDismiss}>Keep watching</Button>
          ) : (
            modal && <ButtonLink to={`/tournaments/${tournament.id}`}>Results</ButtonLink>
          )}
          {modal ? (
            <ButtonLink to="/">Lobby</ButtonLink>
          ) : (
            <Button onClick={onCloseTable}>Close table</Button>
          )}
        </div>
      </div>
    </dialog>
  );
}

/** The next event like this one, or with none to enter a practice game. */
function PlayAgain({
  standing,
  apart,
}: {
  standing: OwnResult;
  apart: boolean;
}): ReactElement | null {
  const { next, practice } = standing;
  // A practice game would take the page from the player's other tables.
  if (apart && !next && !practice) return null;
  return (
    <div className={styles.again}>
      {next ? (
        <ButtonLink
          variant="primary"
          to={`/tournaments/${next.id}`}
          target={apart ? '_blank' : undefined}
        >
          Play again
        </ButtonLink>
      ) : (
        <PracticeButton label="Play again" />
      )}
      {!practice && (
        <p className="muted small">
          {next ? <bdi>{next.name}</bdi> : 'A practice game against bots'}
        </p>
      )}
    </div>
  );
}

function ReEnter(props: ReEntry & { tournamentId: string }): ReactElement {
  const { tournamentId, flight, costCents, payWith } = props;
  const price = costCents === 0 ? 'free' : creditsInWords(costCents);
  const fetcher = useFetcher();
  const ready = useSettled('shown');
  const refusal = asRefusal(fetcher.data);
  const entered = fetcher.data !== undefined && !refusal;
  return (
    <fetcher.Form
      method="post"
      action={`/tournaments/${tournamentId}/entry`}
      className={styles.reEnter}
    >
      <input type="hidden" name="intent" value="register" />
      <input type="hidden" name="priceCents" value={costCents} />
      {flight && <input type="hidden" name="flight" value={flight} />}
      {refusal && (
        <Notice tone="danger">{refusal.message ?? Object.values(refusal.errors).join(' ')}</Notice>
      )}
      {payWith.map((means, index) => (
        <Button
          key={means}
          type="submit"
          name="payWith"
          value={means}
          variant={index === 0 ? 'primary' : 'secondary'}
          disabled={!ready}
          busy={fetcher.state !== 'idle' || entered}
        >
          Re-enter {means === 'ticket' ? 'with a ticket' : `for ${price}`}
        </Button>
      ))}
    </fetcher.Form>
  );
}
