import type { ReactElement, ReactNode } from 'react';
import { DEPTHS, POSITIONS } from '../../engine/stats/breakdown';
import { FIGURES, shareOf, type Figure, type Tally } from '../../engine/stats/tally';
import { GAME_WORDS } from '../tournaments/game-words';
import { ButtonLink } from '../ui/Button';
import { formatCount, formatCredits, plural } from '../ui/format/numbers';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { Stat, Stats } from '../ui/layout/Stats';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { CatchingUp } from './CatchingUp';
import type { MyFigures } from './load-figures.server';
import styles from './stats.module.css';
import {
  DEPTH_NAMES,
  FIGURE_WORDS,
  percentOf,
  POSITION_NAMES,
  sampleOf,
  signed,
  signedBlinds,
} from './words';

const ALL_FIGURES = Object.keys(FIGURES) as Figure[];
/** With fewer hands than this, even the VPIP may be five points out. */
const SMALL_SAMPLE = 300;

export function Figures({
  career,
  knockouts,
  sets,
  chosen,
  breakdown,
  catchingUp,
}: MyFigures): ReactElement {
  const { all, byPosition, byDepth } = breakdown;
  return (
    <>
      <Results career={career} knockouts={knockouts} />
      {catchingUp && <CatchingUp />}
      {(sets.length > 1 || chosen.practice) && (
        <nav aria-label="Hands counted" className="row">
          {sets.map(({ game, practice, hands }) => {
            const current = game === chosen.game && practice === chosen.practice;
            return (
              <ButtonLink
                key={`${game} ${String(practice)}`}
                to={`?game=${game}&practice=${practice ? 1 : 0}`}
                variant={current ? 'secondary' : 'quiet'}
                aria-current={current ? 'true' : undefined}
                preventScrollReset
              >
                {GAME_WORDS[game].short}
                {practice && ' practice'} ({formatCount(hands)})
              </ButtonLink>
            );
          })}
        </nav>
      )}
      {all.hands === 0 ? (
        <Panel flush>
          <EmptyState title="No hands yet">
            Your figures appear a few seconds after your first hand.
          </EmptyState>
        </Panel>
      ) : (
        <>
          <HowYouPlay tally={all} />
          <Luck tally={all} />
          <Split
            title="By position"
            heading="Position"
            rows={POSITIONS.map((key) => [POSITION_NAMES[key], byPosition[key]])}
          >
            Under each figure is the number of chances that it is made from. Heads-up, the small
            blind counts as the button.
          </Split>
          <Split
            title="By stack depth"
            heading="Big blinds"
            rows={DEPTHS.map((key) => [DEPTH_NAMES[key], byDepth[key]])}
          >
            The depth is your stack as the hand began, or the largest against you if that was less.
          </Split>
        </>
      )}
    </>
  );
}

function Results({ career, knockouts }: Pick<MyFigures, 'career' | 'knockouts'>): ReactElement {
  const { spentCents, wonCents, cashes, entries } = career;
  const profitCents = wonCents - spentCents;
  return (
    <Stats>
      <Stat
        label="Return on investment"
        accent
        note={`A ${profitCents < 0 ? 'loss' : 'profit'} of ${formatCredits(Math.abs(profitCents))} on ${formatCredits(spentCents)} paid in`}
      >
        {spentCents > 0 ? `${signed((100 * profitCents) / spentCents)}%` : '–'}
      </Stat>
      <Stat
        label="In the money"
        note={`${formatCount(cashes)} of ${plural(entries, 'entry', 'entries')} won a prize`}
      >
        {percentOf({ times: cashes, chances: entries })}
      </Stat>
      <Stat
        label="Knockouts"
        note={`Players whose last chips you won, in ${plural(career.events, 'event')}`}
      >
        {formatCount(knockouts)}
      </Stat>
    </Stats>
  );
}

function HowYouPlay({ tally }: { tally: Tally }): ReactElement {
  return (
    <Panel title="How you play">
      <div className="stack">
        <dl className={styles.figures}>
          {ALL_FIGURES.map((figure) => (
            <div key={figure}>
              <dt>{FIGURE_WORDS[figure].name}</dt>
              <dd>
                <span className={styles.percent}>{percentOf(shareOf(tally, figure))}</span>{' '}
                <span className="muted small">{sampleOf(figure, shareOf(tally, figure))}</span>
              </dd>
              <dd className="muted small">{FIGURE_WORDS[figure].about}</dd>
            </div>
          ))}
        </dl>
        {tally.hands < SMALL_SAMPLE && (
          <p className="muted small">
            With {plural(tally.hands, 'hand')}, these are mostly chance. They settle after some
            hundreds.
          </p>
        )}
      </div>
    </Panel>
  );
}

function Luck({ tally }: { tally: Tally }): ReactElement {
  const { chipsWon, chipsExpected, bigBlindsWon, bigBlindsExpected, allIns, hands } = tally;
  return (
    <Stats>
      <Stat label="Chips won" note={`${signedBlinds(bigBlindsWon)} in ${plural(hands, 'hand')}`}>
        {signed(chipsWon)}
      </Stat>
      <Stat
        label="All-in expectation"
        note={`${signedBlinds(bigBlindsExpected)}, had each all-in paid your share of the pot`}
      >
        {signed(chipsExpected)}
      </Stat>
      <Stat
        label="All-in luck"
        note={`The difference, over ${plural(allIns, 'all-in')} with cards to come`}
      >
        {signed(chipsWon - chipsExpected)}
      </Stat>
    </Stats>
  );
}

type Row = [name: string, tally: Tally];

function Split(props: {
  title: string;
  heading: string;
  rows: Row[];
  children: ReactNode;
}): ReactElement {
  const columns: Column<Row>[] = [
    { header: props.heading, cell: ([name]) => <span className={styles.rowName}>{name}</span> },
    ...ALL_FIGURES.map((figure): Column<Row> => ({
      header: FIGURE_WORDS[figure].short,
      numeric: true,
      cell: ([, tally]) => (
        <span className={styles.share}>
          {percentOf(shareOf(tally, figure))}{' '}
          <small>of {formatCount(shareOf(tally, figure).chances)}</small>
        </span>
      ),
    })),
    { header: 'BB won', numeric: true, cell: ([, tally]) => signed(tally.bigBlindsWon) },
    { header: 'Expected', numeric: true, cell: ([, tally]) => signed(tally.bigBlindsExpected) },
  ];
  return (
    <Panel title={props.title} flush>
      <DataTable
        label={`Figures ${props.title.toLowerCase()}`}
        columns={columns}
        rows={props.rows.filter(([, tally]) => tally.hands > 0)}
        rowKey={([name]) => name}
      />
      <p className={styles.footnote}>{props.children}</p>
    </Panel>
  );
}
