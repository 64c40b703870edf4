import { useState, type ReactElement } from 'react';
import { costOf } from '../../../engine/event/cost';
import type { Timing } from '../../../engine/tournament/in-person/commands';
import type { NightEntry, NightView } from '../../../engine/tournament/views/night-view';
import { isFull } from '../../tournaments/listing-words';
import { Button } from '../../ui/Button';
import { formatCredits, ordinal } from '../../ui/format/numbers';
import { playersOut } from '../words';
import { ActButton } from './ActForm';
import styles from './Director.module.css';
import { actLine } from './History';
import { useNight } from './night-context';
import { PotWinners } from './PotWinners';

/** For an entry that is out: a re-entry, and the ways to put its bust-out right. */
export function OutActs({ entry }: { entry: NightEntry }): ReactElement | null {
  const { event, summary, night } = useNight();
  const [mode, setMode] = useState<'by' | 'order' | 'tie' | null>(null);
  const bust = night.acts.find(
    ({ type, entryIds }) => type === 'bust-out' && entryIds[0] === entry.entryId,
  );
  if (!bust) return null;
  if (mode === 'by') {
    return (
      <PotWinners among={outlasted(night, entry)} atFirst={bust.entryIds.slice(1)}>
        {(by) => (
          <ActButton variant="primary" act={{ action: 'correct', entry_id: entry.entryId, by }}>
            {by.length > 0 ? 'Correct the bust-out' : 'Nobody: they left the game'}
          </ActButton>
        )}
      </PotWinners>
    );
  }
  const others = playersOut(night).filter(({ playerId }) => playerId !== entry.playerId);
  const untied = others.filter(({ place }) => place !== entry.place);
  if (mode)
    return <Timings entry={entry} tie={mode === 'tie'} others={mode === 'tie' ? untied : others} />;

  const closed = summary.lateRegistrationRemainingMs === null;
  const full = isFull({ ...event, entries: night.entries.length });
  return (
    <>
      <p className="muted">
        {actLine(night, bust)}. {untied.length < others.length && 'Tied for '}
        {ordinal(entry.place ?? 0)} place, so far.
        {entry.mayReEnter && full && ' The event is full, so they cannot re-enter.'}
      </p>
      <div className={styles.grid}>
        <Button onClick={() => setMode('by')}>Change who did it</Button>
        {others.length > 0 && <Button onClick={() => setMode('order')}>Change the order</Button>}
        {untied.length > 0 && <Button onClick={() => setMode('tie')}>Make it a tie</Button>}
      </div>
      <div className={styles.grid}>
        <ActButton act={{ action: 'undo', number: bust.number }}>Undo the bust-out</ActButton>
        {entry.mayReEnter && !full && (
          <ActButton
            variant={closed ? 'secondary' : 'primary'}
            act={{ action: 'enter', player_id: entry.playerId }}
          >
            Re-enter <small>{closed ? 'after the close' : formatCredits(costOf(event))}</small>
          </ActButton>
        )}
      </div>
    </>
  );
}

/** Of each other player, the first entry that was still in when this one went out. */
function outlasted({ entries }: NightView, entry: NightEntry): NightEntry[] {
  return entries
    .filter(
      ({ playerId, place }) => playerId !== entry.playerId && (place ?? 0) < (entry.place ?? 0),
    )
    .filter((each, _, all) => all.find(({ playerId }) => playerId === each.playerId) === each)
    .sort((a, b) => a.name.localeCompare(b.name));
}

const TIMINGS = { before: 'Before', after: 'After', with: 'With' };

function Timings(props: { entry: NightEntry; others: NightEntry[]; tie: boolean }): ReactElement {
  const { entry, others, tie } = props;
  function waysBeside({ place }: NightEntry): Timing['when'][] {
    if (tie) return ['with'];
    if (place === entry.place) return ['after', 'before'];
    return (place ?? 0) < (entry.place ?? 0) ? ['after'] : ['before'];
  }
  return (
    <>
      <p>
        {tie
          ? 'Who went out in the same hand, having started it with the same chips? They share the places’ prizes.'
          : 'When did they really go out? In one hand, the shorter stack goes out before the longer.'}
      </p>
      <div className={styles.choices}>
        {others.flatMap((other) =>
          waysBeside(other).map((when) => (
            <ActButton
              key={when + other.entryId}
              act={{
                action: 'correct',
                entry_id: entry.entryId,
                went: { when, entry_id: other.entryId },
              }}
            >
              {TIMINGS[when]} <bdi>{other.name}</bdi> <small>{ordinal(other.place ?? 0)}</small>
            </ActButton>
          )),
        )}
      </div>
    </>
  );
}
