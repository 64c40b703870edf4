import { useState, type ReactElement } from 'react';
import type { NightEntry, NightView } from '../../../engine/tournament/views/night-view';
import { Button } from '../../ui/Button';
import { formatCredits, plural, tableInWords } from '../../ui/format/numbers';
import { isSeated, playersAtTable, seatTitle, type Seated } from '../words';
import { ActButton, ActForm } from './ActForm';
import styles from './Director.module.css';
import { useNight } from './night-context';
import { OutActs } from './OutActs';
import { PotWinners } from './PotWinners';

/** All that can happen to one player, each at one more tap. */
export function PlayerActs({ entry }: { entry: NightEntry }): ReactElement {
  return (
    <ActForm>{isSeated(entry) ? <StillIn entry={entry} /> : <OutActs entry={entry} />}</ActForm>
  );
}

function StillIn({ entry }: { entry: Seated }): ReactElement {
  const { night } = useNight();
  const [mode, setMode] = useState<'split' | 'move' | 'withdraw' | null>(null);
  const { entryId: id, rebuys, addOns, bountyCents } = entry;
  const facts = [
    seatTitle(entry),
    bountyCents > 0 && `bounty ${formatCredits(bountyCents)}`,
    rebuys > 0 && plural(rebuys, 'rebuy'),
    addOns > 0 && 'add-on',
  ];
  const mayBust = night.started && !night.result;
  if (mode === 'move') return <FreeSeats entry={entry} />;
  if (mode === 'withdraw') {
    return (
      <>
        <p>
          The entry no longer counts, and anything paid for it goes back. If they turn up, use Late
          entry.
        </p>
        <ActButton variant="danger" act={{ action: 'withdraw', entry_id: id }}>
          Take the entry back
        </ActButton>
      </>
    );
  }
  if (mode === 'split') {
    return (
      <PotWinners among={opponentsOf(night, entry)}>
        {(by) => (
          <ActButton
            variant="primary"
            disabled={by.length === 0}
            act={{ action: 'bust_out', entry_id: id, by }}
          >
            Record the bust-out
          </ActButton>
        )}
      </PotWinners>
    );
  }
  return (
    <>
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      <div className={styles.lesser}>
        <Button variant="quiet" onClick={() => setMode('move')}>
          Move
        </Button>
        <Button variant="quiet" onClick={() => setMode('withdraw')}>
          Never came
        </Button>
        {mayBust && (
          <>
            <ActButton variant="quiet" act={{ action: 'bust_out', entry_id: id, by: [] }}>
              Left the game
            </ActButton>
            <Button variant="quiet" onClick={() => setMode('split')}>
              Split pot
            </Button>
          </>
        )}
      </div>
      <Purchases entry={entry} />
      {mayBust && (
        <div role="group" aria-label="Knocked out by">
          <h3 className={styles.heading}>
            Knocked out by <small>· if two are out, shorter stack first</small>
          </h3>
          <div className={styles.grid}>
            {opponentsOf(night, entry).map(({ entryId, name }) => (
              <ActButton key={entryId} act={{ action: 'bust_out', entry_id: id, by: [entryId] }}>
                <bdi>{name}</bdi>
              </ActButton>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

function opponentsOf(night: NightView, entry: Seated): Seated[] {
  const beside = playersAtTable(night, entry.table).filter((other) => other !== entry);
  // The director may be behind with the moves.
  return beside.length > 0
    ? beside
    : night.entries.filter(isSeated).filter((other) => other !== entry);
}

function Purchases({ entry }: { entry: Seated }): ReactElement | null {
  const { sale } = useNight().summary;
  if (!sale) return null;
  const { terms, phase } = sale;
  const entry_id = entry.entryId;
  const closed = phase === 'closed' || phase === 'closing';
  return (
    <div className={styles.grid}>
      {entry.rebuys < terms.maxRebuys && (
        <ActButton variant={closed ? 'quiet' : 'primary'} act={{ action: 'rebuy', entry_id }}>
          Rebuy <small>{closed ? 'after the close' : formatCredits(terms.rebuyCents)}</small>
        </ActButton>
      )}
      {terms.addOnChips > 0 && entry.addOns === 0 && (
        <ActButton
          variant={phase === 'add-on' ? 'primary' : 'quiet'}
          act={{ action: 'add_on', entry_id }}
        >
          Add-on{' '}
          <small>
            {phase === 'add-on'
              ? formatCredits(terms.addOnCents)
              : closed
                ? 'after the close'
                : 'ahead of its break'}
          </small>
        </ActButton>
      )}
    </div>
  );
}

function FreeSeats({ entry }: { entry: Seated }): ReactElement {
  const { event, night } = useNight();
  const free = night.tables.flatMap((table) => {
    const taken = playersAtTable(night, table).map(({ seat }) => seat);
    const seats = Array.from({ length: event.seatsPerTable }, (_, index) => index + 1);
    return seats.flatMap((seat) => (taken.includes(seat) ? [] : { table, seat }));
  });
  return (
    <>
      <p>
        {free.length > 0
          ? `From ${tableInWords(entry.table)}, seat ${entry.seat}, to:`
          : 'No seat is free.'}
      </p>
      <div className={styles.grid}>
        {free.map((spot) => (
          <ActButton
            key={seatTitle(spot)}
            act={{ action: 'move', entry_id: entry.entryId, ...spot }}
          >
            {seatTitle(spot)}
          </ActButton>
        ))}
      </div>
    </>
  );
}
