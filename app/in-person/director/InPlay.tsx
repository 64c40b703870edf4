import { useState, type ReactElement } from 'react';
import type { NightEntry, NightView } from '../../../engine/tournament/views/night-view';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { PauseButton } from '../../floor/ActDialog';
import { Button } from '../../ui/Button';
import { formatChips, ordinal, plural, tableTitle } from '../../ui/format/numbers';
import type { NightPage } from '../director.server';
import { playersAtTable, playersOut } from '../words';
import styles from './Director.module.css';
import { actLine, History } from './History';
import { NightContext, useNight, type SheetName } from './night-context';
import { Calls, OutageNotice, Prompt } from './Prompt';
import { Sheets } from './Sheets';

type Props = NightPage & { summary: Summary; night: NightView };

export function InPlay({ event, summary, night, blinds }: Props): ReactElement {
  const [sheet, open] = useState<SheetName | null>(null);
  const out = playersOut(night);
  return (
    <NightContext.Provider value={{ event, summary, night, open }}>
      <div className={styles.tables}>
        {night.tables.map((table) => (
          <Players key={table} title={tableTitle(table)} entries={playersAtTable(night, table)} />
        ))}
        {out.length > 0 && <Players title="Out" entries={out} />}
      </div>
      <History />
      <Dock />
      {sheet && <Sheets key={JSON.stringify(sheet)} name={sheet} blinds={blinds} />}
    </NightContext.Provider>
  );
}

function Players({ title, entries }: { title: string; entries: NightEntry[] }): ReactElement {
  const { open } = useNight();
  return (
    <section aria-label={title}>
      <h2 className={styles.heading}>
        {title} <small>· {plural(entries.length, 'player')}</small>
      </h2>
      <div className={styles.grid}>
        {entries.map((entry) => (
          <button
            key={entry.entryId}
            type="button"
            className={styles.player}
            data-out={entry.place !== null}
            onClick={() =>
              open({ sheet: 'player', entryId: entry.entryId, out: entry.place !== null })
            }
          >
            <span className={styles.seat}>
              {entry.place === null ? entry.seat : ordinal(entry.place)}
            </span>{' '}
            <span>
              <bdi>{entry.name}</bdi> <small>{marksOf(entry)}</small>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

function marksOf({ chips, rebuys, addOns }: NightEntry): string {
  return [
    chips !== null && formatChips(chips),
    rebuys > 0 && plural(rebuys, 'rebuy'),
    addOns > 0 && 'add-on',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What the room asks for next, the last act, and the buttons that are always wanted. */
function Dock(): ReactElement {
  const { event, summary, night, open } = useNight();
  const last = night.acts.at(-1);
  return (
    <div className={styles.dock}>
      <OutageNotice />
      <Calls />
      <Prompt />
      <div className={styles.last}>
        <p role="status">
          <span className="muted">Last:</span> {last ? actLine(night, last) : 'Seats drawn'}
        </p>
        {(last ?? !night.started) && (
          <Button
            variant="quiet"
            onClick={() =>
              open(last ? { sheet: 'undo', number: last.number } : { sheet: 'undo-draw' })
            }
          >
            Undo
          </Button>
        )}
      </div>
      <div className={styles.thumbs}>
        <Button onClick={() => open({ sheet: 'more' })}>More</Button>
        <Button onClick={() => open({ sheet: 'door' })}>Late entry</Button>
        {night.started && <PauseButton wide tournamentId={event.id} summary={summary} />}
      </div>
    </div>
  );
}
