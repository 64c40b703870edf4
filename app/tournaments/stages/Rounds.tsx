import { Link } from '@remix-run/react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { RoundPlayer, RoundTable } from '../../../db/tournaments/rounds';
import { isBracket, roundSizes } from '../../../engine/event/rounds';
import { listInWords } from '../../../engine/list-in-words';
import { useFrame } from '../../shell/use-frame';
import { shortChips } from '../../table/felt/amounts';
import { formatCount, plural, tableInWords, tableTitle } from '../../ui/format/numbers';
import { PlayerName } from '../../ui/PlayerName';
import { NearTime } from '../../ui/time/LocalTime';
import { hasEnded } from '../listing-words';
import { ROUND_TABLES_SHOWN, tablePath, type EventDetails } from '../page/event-page';
import { hasWinner } from './has-winner';
import styles from './Rounds.module.css';
import { Panel } from '../../ui/layout/Panel';

interface Props {
  event: EventDetails;
  tables: RoundTable[];
}

/** A shootout's rounds from left to right. With two seats they line up as a bracket. */
export function Rounds({ event, tables }: Props): ReactElement {
  const { entries, seatsPerTable, round } = event;
  const sizes = roundSizes(Math.max(entries, event.minPlayers), seatsPerTable);
  const bracket = isBracket(seatsPerTable);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = scroller.current;
    const now = box?.querySelector('[aria-current=step]');
    const card = now?.querySelector('[data-own=true]') ?? now?.querySelector('ul');
    if (!box || !card) return;
    const [outer, inner] = [box.getBoundingClientRect(), card.getBoundingClientRect()];
    box.scrollBy(
      inner.left - outer.left - COLUMN_PEEK_PX,
      inner.top - outer.top - outer.height / 2,
    );
  }, [round?.number]);

  const title = bracket ? 'Bracket' : 'Rounds';
  if (!round || sizes.length === 1) {
    return (
      <Panel title={title}>
        <p className="small">{shapeInWords(event, sizes)}</p>
      </Panel>
    );
  }
  // Disqualifications can shorten the rounds, and the end of the event leaves some unplayed.
  const toCome = hasEnded(event) ? [] : roundsAfter(round.tables, seatsPerTable);
  const drawn = Array.from({ length: round.number }, (_, index) =>
    tables.filter((table) => table.round === index + 1),
  );
  return (
    <Panel title={title} flush actions={<NextRound event={event} />}>
      <div
        ref={scroller}
        className={styles.rounds}
        data-bracket={bracket}
        role="group"
        aria-label={`${title}, in a box that scrolls`}
        tabIndex={0}
      >
        {drawn.map((each, index) => (
          <RoundColumn
            key={index}
            number={index + 1}
            last={each.length === 1}
            current={index + 1 === round.number}
            tables={each.length}
          >
            {each.map((table) => (
              <TableCard key={table.number} event={event} table={table} />
            ))}
            {each.length === 0 && (
              <li>
                <p className={styles.toCome}>Too many tables to show here.</p>
              </li>
            )}
          </RoundColumn>
        ))}
        {toCome.map((count, index) => (
          <RoundColumn
            key={-count}
            number={round.number + index + 1}
            last={count === 1}
            current={false}
            tables={count}
          >
            {Array.from({ length: count <= ROUND_TABLES_SHOWN ? count : 1 }, (_, table) => (
              <li key={table}>
                <p className={styles.toCome}>
                  {count <= ROUND_TABLES_SHOWN ? 'Winners to come' : plural(count, 'table')}
                </p>
              </li>
            ))}
          </RoundColumn>
        ))}
      </div>
    </Panel>
  );
}

/** How much of the round before stays in view. */
const COLUMN_PEEK_PX = 48;

/** The number of tables in each round after one of so many. */
function roundsAfter(tables: number, seatsPerTable: number): number[] {
  return tables === 1 ? [] : [...roundSizes(tables, seatsPerTable).slice(1), 1];
}

function shapeInWords(event: EventDetails, sizes: number[]): string {
  if (sizes.length === 1 && event.startedAt !== null)
    return 'The field fits one table, so there is one round.';
  const rounds =
    sizes.length === 1
      ? 'one round'
      : `${sizes.length} rounds, of ${listInWords(sizes.map(formatCount))} players`;
  const draw = event.seedSeasonId ? 'seeded by the season’s standings' : 'random';
  return (
    'Nobody is moved. Each table plays to one winner, and the winners start the next round with ' +
    `equal stacks. All who go out in a round tie. The draw is ${draw}, and ` +
    `${plural(sizes[0] ?? 0, 'entry', 'entries')} would play ${rounds}.`
  );
}

function NextRound({ event }: { event: EventDetails }): ReactElement | null {
  const { round } = event;
  if (!round?.nextStartsAt || hasEnded(event)) return null;
  return (
    <span className="muted small">
      Round {round.waiting ? round.number : round.number + 1}: <NearTime at={round.nextStartsAt} />
    </span>
  );
}

function RoundColumn(props: {
  number: number;
  last: boolean;
  current: boolean;
  tables: number;
  children: ReactNode;
}): ReactElement {
  const title = props.last ? 'Final' : `Round ${props.number}`;
  return (
    <div className={styles.round} aria-current={props.current ? 'step' : undefined}>
      <h3>
        {title} {props.tables > 1 && <small>{plural(props.tables, 'table')}</small>}
      </h3>
      <ol aria-label={title}>{props.children}</ol>
    </div>
  );
}

function TableCard({ event, table }: { event: EventDetails; table: RoundTable }): ReactElement {
  const { viewer } = useFrame();
  const { number, open, players } = table;
  const left = players.filter(({ stack }) => stack !== null);
  const decided = hasWinner(event, table);
  const stateOf = ({ won, stack }: RoundPlayer): string =>
    won || (decided && stack !== null) ? 'won' : stack === null ? 'out' : 'in';
  return (
    <li>
      <div className={styles.table}>
        <div className={styles.head}>
          <span>{tableTitle(number)}</span>
          {open && left.length > 1 && (
            <Link to={tablePath(event.id, number)} aria-label={`Watch ${tableInWords(number)}`}>
              Watch
            </Link>
          )}
        </div>
        <ul>
          {players.map((player) => (
            <li
              key={player.entryId}
              data-state={stateOf(player)}
              data-own={player.playerId === viewer?.id}
            >
              {player.seed !== null && <small title="Seed">{player.seed}</small>}
              <PlayerName player={player} />
              <span className="figures">
                {stateOf(player) === 'won'
                  ? players.length === 1
                    ? 'Bye'
                    : 'Won'
                  : player.stack !== null
                    ? shortChips(player.stack)
                    : open || players.some(({ won }) => won)
                      ? 'Out'
                      : ''}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </li>
  );
}
