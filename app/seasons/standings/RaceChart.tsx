import { useState, type ReactElement } from 'react';
import type { Race } from '../../../db/seasons/race';
import { must } from '../../../engine/invariant';
import { nightTitle } from '../../../engine/seasons/nights';
import type { Points } from '../../../engine/seasons/points';
import { Avatar } from '../../ui/Avatar';
import { gridLines } from '../../ui/charts/grid-lines';
import { Plot } from '../../ui/charts/Plot';
import { formatCredits, plural } from '../../ui/format/numbers';
import { EmptyState } from '../../ui/layout/EmptyState';
import { Panel } from '../../ui/layout/Panel';
import { formatPoints } from '../words';
import styles from './standings.module.css';

/** They differ in lightness too, and every second line is dashed, so colour is never the only sign. */
const COLOURS = [
  '#f2b54f',
  '#8dc2f5',
  '#6bd9a2',
  '#ff9288',
  '#c9a7ff',
  '#edf1ec',
  '#3fb6c6',
  '#d6dd6a',
  '#ff8fd0',
];

interface Props {
  race: Race;
  players: number;
  viewerId?: string;
}

/** The slider and the list under the drawing give every figure in it, to a keyboard or a screen reader. */
export function RaceChart({ race: { events, lines }, players, viewerId }: Props): ReactElement {
  const [chosenStep, chooseStep] = useState<number | null>(null);
  const [picked, pick] = useState<string | null>(null);
  const last = events.length - 1;
  if (last < 0 || lines.length === 0) {
    return (
      <Panel flush>
        <EmptyState title="The race has not begun">
          It is drawn once an event has given points.
        </EmptyState>
      </Panel>
    );
  }

  const step = Math.min(chosenStep ?? last, last);
  const after = nightTitle(must(events[step]));
  const grid = gridLines(lines.flatMap(({ totals }) => totals));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const x = (index: number): number => (100 * (index + 1)) / events.length;
  const y = (points: Points): number => (100 * (high - points)) / (high - low);
  const drawn = lines.map((line, index) => ({
    ...line,
    points: line.totals[step] ?? 0,
    look: {
      style: { color: COLOURS[index] },
      'data-dashed': index % 2 === 1,
      'data-faded': lines.some(({ playerId }) => playerId === picked) && picked !== line.playerId,
    },
  }));
  const ranked = drawn.toSorted((a, b) => b.points - a.points);
  const leader = must(ranked[0]);
  const description = `The points of ${plural(lines.length, 'player')} over the season. After ${after}, ${leader.name} has the most: ${formatPoints(leader.points)}.`;

  return (
    <Panel>
      <figure className={styles.race}>
        <Plot
          grid={grid}
          format={formatCredits}
          y={y}
          description={description}
          drawing={
            <>
              <line className={styles.cursor} x1={x(step)} x2={x(step)} y2="100" />
              {drawn.toReversed().map(({ playerId, totals, look }) => (
                <polyline
                  key={playerId}
                  {...look}
                  points={[0, ...totals]
                    .map((points, at) => `${x(at - 1).toFixed(2)},${y(points).toFixed(2)}`)
                    .join(' ')}
                />
              ))}
            </>
          }
        >
          {drawn.toReversed().map(({ playerId, points, look }) => (
            <span
              key={playerId}
              className={styles.dot}
              {...look}
              style={{ ...look.style, left: `${x(step)}%`, top: `${y(points)}%` }}
            />
          ))}
        </Plot>
        {last > 0 && (
          <input
            type="range"
            className={styles.slider}
            style={{ marginLeft: `calc(${x(0)}% - 8px)` }}
            aria-label="Show the points after"
            aria-valuetext={after}
            max={last}
            value={step}
            onChange={({ target }) =>
              chooseStep(Number(target.value) < last ? Number(target.value) : null)
            }
          />
        )}
        <figcaption>
          After <b>{after}</b>
        </figcaption>
      </figure>
      <ol className={styles.legend} aria-label={`Points after ${after}`}>
        {ranked.map(({ playerId, name, points, look }) => (
          <li key={playerId}>
            <button
              type="button"
              aria-pressed={picked === playerId}
              onClick={() => pick(picked === playerId ? null : playerId)}
            >
              <span className={styles.key} {...look} />
              <Avatar player={{ playerId, name }} />
              <span className={styles.name}>
                <bdi>{name}</bdi>
                {playerId === viewerId && ' (you)'}
              </span>{' '}
              <b className="figures">{formatPoints(points)}</b>
            </button>
          </li>
        ))}
      </ol>
      <p className="muted small">
        {players > lines.length && 'Only those at the top now are drawn. '}
        Slide back through the season, or choose a name to pick out its line.
      </p>
    </Panel>
  );
}
