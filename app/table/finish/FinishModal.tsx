import { Link, useFetcher } from '@remix-run/react';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { asRefusal } from '../../http/forms/refusal';
import { markResultSeen } from '../../lobby/seen-results';
import { PracticeButton } from '../../practice/PracticeButton';
import { Button, ButtonLink } from '../../ui/Button';
import { creditsInWords } from '../../ui/format/numbers';
import { Notice } from '../../ui/Notice';
import { handCaption } from '../felt/card-words';
import { PlayingCard } from '../felt/PlayingCard';
import { finishWords } from './finish-words';
import styles from './FinishModal.module.css';
import type { LastHand, OwnResult, ReEntry, TableTournament } from './own-result';
import { useSettled } from './use-settled';

interface Props {
  tournament: Pick<TableTournament, 'id' | 'name'>;
  standing: OwnResult;
  /** There is still play to watch. */
  running: boolean;
  onDismiss: () => void;
  /** Given for one table among several. The dialog then covers that table and no other. */
  onCloseTable?: (() => void) | undefined;
}

export function FinishModal(props: Props): ReactElement {
  const { tournament, standing, onDismiss, onCloseTable } = props;
  const { title, reward, detail } = finishWords(standing);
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
      onClose={onDismiss}
    >
      <div className={styles.body}>
        <div className={styles.result}>
          <p className={styles.event}>{tournament.name}</p>
          <h2 id={titleId}>{title}</h2>
          {reward && <p className={styles.reward}>{reward}</p>}
          <p className="muted small">{detail}</p>
        </div>
        {standing.lastHandSeen && (
          <LastHandShown tournamentId={tournament.id} hand={standing.lastHandSeen} apart={!modal} />
        )}
        <div className={styles.buttons}>
          {standing.reEntry && <ReEnter tournamentId={tournament.id} {...standing.reEntry} />}
          {standing.practice && <PracticeButton label="Play again" />}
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

function LastHandShown(props: {
  tournamentId: string;
  hand: LastHand;
  apart: boolean;
}): ReactElement {
  const { number, board, players } = props.hand;
  return (
    <section className={styles.hand} aria-label="Your last hand">
      <div className={styles.board}>
        {board.map((card) => (
          <PlayingCard key={card} card={card} />
        ))}
        <Link
          to={`/tournaments/${props.tournamentId}/hands/${number}`}
          target={props.apart ? '_blank' : undefined}
        >
          Replay<span className="visually-hidden"> the hand</span>
        </Link>
      </div>
      {players.map(({ name, own, cards, wonWith }) => (
        <div key={cards[0]} className={styles.player}>
          {cards.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
          <p>
            <bdi>{own ? 'You' : name}</bdi>
            {wonWith && <small>{handCaption(wonWith)}</small>}
          </p>
        </div>
      ))}
    </section>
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
