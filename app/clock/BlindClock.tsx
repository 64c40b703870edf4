import type { ReactElement } from 'react';
import { stageInWords } from '../../engine/event/format';
import type { Summary } from '../../engine/tournament/views/summary-view';
import { shortChips, type ShowAmount } from '../table/felt/amounts';
import { GAME_WORDS } from '../tournaments/game-words';
import { formatChips, formatCount, formatCredits, ordinal } from '../ui/format/numbers';
import { formatClock, formatWait } from '../ui/format/time';
import styles from './BlindClock.module.css';
import type { ClockFace } from './clock-face';
import { useClock } from './use-clock';

/** A place by chips, and how many players were left when it was counted. */
export interface ChipRank {
  place: number;
  of: number;
  /** Chips have changed hands elsewhere since, or the field has changed. */
  old: boolean;
}

interface Props {
  tournamentId: string;
  /** A `bar` is one strip of a header, a `card` fills a column, and a `screen` fills a TV. */
  size: 'bar' | 'card' | 'screen';
  /** The viewer's own. */
  rank?: ChipRank | null;
}

/** Draws nothing unless the event is in play. */
export function BlindClock({ tournamentId, size, rank = null }: Props): ReactElement | null {
  const clock = useClock(tournamentId);
  if (!clock) return null;

  const { summary, face, paused } = clock;
  const title = paused ? 'Paused' : face.title;
  const { small, big, ante } = summary.level;
  const chips = size === 'bar' ? shortChips : formatChips;

  return (
    <div className={styles[size]} role="group" aria-label="Blind clock">
      <div className={styles.level}>
        <span className={styles.title}>{title}</span>{' '}
        <span className={styles.time} role="timer">
          {face.remainingMs === null ? 'soon' : formatWait(face.remainingMs)}
        </span>
        <span className={styles.progress}>
          <span style={{ scale: `${face.share} 1` }} />
        </span>
      </div>
      <dl className={styles.figures}>
        <div data-figure="blinds">
          <dt data-game={summary.game}>{blindsLabel(summary, size)}</dt>
          <dd>
            {chips(small)}/{chips(big)}
            {ante > 0 && (
              <small>
                {' '}
                {summary.anteKind === 'big-blind' && 'BB '}ante&nbsp;{chips(ante)}
              </small>
            )}
          </dd>
        </div>
        {figuresOf(summary, face, rank, chips).map(([figure, label, value]) => (
          <div key={figure} data-figure={figure}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** A phone's header has room for no other figure, so this one names the game. */
function blindsLabel({ game, break: rest, stage }: Summary, size: Props['size']): string {
  const opening = stage?.next?.waiting;
  if (!game) return opening ? 'Opens at' : rest ? 'Resumes at' : 'Blinds';
  const name = GAME_WORDS[game][size === 'screen' ? 'name' : 'short'];
  return rest ? `${name} ${opening ? 'opens' : 'resumes'} at` : name;
}

type Figure = [figure: string, label: string, value: string];

function figuresOf(
  summary: Summary,
  face: ClockFace,
  rank: ChipRank | null,
  chips: ShowAmount,
): Figure[] {
  const {
    playersLeft,
    averageStack,
    level,
    nextLevel: next,
    sale,
    bounty,
    game,
    nextGame,
  } = summary;
  const nextAnte = next.ante > 0 ? ` ante\u00a0${chips(next.ante)}` : '';
  const left = formatCount(playersLeft);
  const blinds = formatCount(Math.round(averageStack / level.big));
  const { stage, mystery } = summary;
  const inFlight = stage?.stage === 'flight';
  const seated = playersLeft > 0;
  const top = mystery?.envelopes?.find(({ unopened }) => unopened > 0);
  const figures: (Figure | false)[] = [
    level.level === stage?.lastLevel
      ? ['next', 'Next', 'End of the flight']
      : [
          'next',
          nextGame && nextGame !== game ? `Next: ${GAME_WORDS[nextGame].short}` : 'Next level',
          `${chips(next.small)}/${chips(next.big)}${nextAnte}`,
        ],
    rank !== null && [
      'rank',
      'Your rank',
      `${rank.old ? 'was ' : ''}${ordinal(rank.place)} of ${formatCount(rank.of)}`,
    ],
    seated && [
      'players',
      stage?.qualifying ? `Left in ${stageInWords(stage)}` : 'Players left',
      `${left} of ${formatCount(stage?.qualifying ? stage.entries : summary.entries)}`,
    ],
    (inFlight || !seated) && ['qualified', 'Qualified', formatCount(stage?.qualified ?? 0)],
    seated && ['average', 'Average stack', `${chips(averageStack)} (${blinds} BB)`],
    face.untilBreakMs !== null && ['break', 'Next break', formatClock(face.untilBreakMs)],
    face.lateRegistrationMs !== null && [
      'late',
      'Late entry, at most',
      formatClock(face.lateRegistrationMs),
    ],
    face.rebuysMs !== null && [
      'rebuys',
      sale?.terms.maxRebuys ? 'Rebuys for' : 'Add-on in',
      formatClock(face.rebuysMs),
    ],
    !!sale && [
      'bought',
      'Rebuys, add-ons',
      `${formatCount(sale.rebuys)}, ${formatCount(sale.addOns)}`,
    ],
    !!top && ['bounty', 'Top envelope', formatCredits(top.cents)],
    !!bounty &&
      !!mystery &&
      !top && ['bounty', 'In envelopes', formatCredits(bounty.cents * summary.entries)],
    !!bounty &&
      !mystery && [
        'bounty',
        bounty.progressive ? 'Starting bounty' : 'Bounty',
        formatCredits(bounty.cents),
      ],
    ['pool', 'Prize pool', formatCredits(summary.poolCents)],
    summary.seats > 0
      ? ['paid', 'Seats to win', formatCount(summary.seats)]
      : ['paid', 'Places paid', formatCount(summary.paidPlaces)],
  ];
  return figures.filter((figure) => figure !== false);
}
