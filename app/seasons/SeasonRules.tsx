import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Season } from '../../db/seasons/season';
import { Panel } from '../ui/layout/Panel';
import { LocalTime } from '../ui/time/LocalTime';
import { PointsTableView } from './PointsTableView';
import styles from './seasons.module.css';
import {
  bestOfWords,
  countingWords,
  exampleOf,
  formatPoints,
  FORMULA_WORDS,
  ticketWords,
} from './words';

export function SeasonRules({ season }: { season: Season }): ReactElement {
  const { formula, attendancePoints, knockoutPoints, ticketPlaces, final } = season;
  return (
    <Panel title="How points are won">
      <div className={styles.rules}>
        {formula === 'table' ? (
          <PointsTableView table={season.pointsTable} />
        ) : (
          <>
            <p className={styles.formula}>{FORMULA_WORDS[formula]}</p>
            <p className="muted">{exampleOf(formula)}</p>
          </>
        )}
        <p>
          {countingWords(season)} {bestOfWords(season)}
          {attendancePoints > 0 && ` Attending adds ${formatPoints(attendancePoints)} to a result.`}
          {knockoutPoints > 0 && ` Each knockout adds ${formatPoints(knockoutPoints)} to a result.`}
        </p>
        {ticketPlaces > 0 && (
          <p>
            {ticketWords(season)}{' '}
            {final ? <Link to={`/tournaments/${final.id}`}>{final.name}</Link> : 'the final'}
            {final?.status === 'cancelled' && ', which has been cancelled'}
            {final?.status === 'registering' && final.startsAt !== null && (
              <>
                {' on '}
                <LocalTime at={final.startsAt} />
              </>
            )}
            .
          </p>
        )}
        <p className="muted">
          Re-entries add to the field, and a player’s best place scores. Players who tie in an event
          share their places’ points. Level points are split by wins, then by the best result. Dates
          are in {season.timeZone} time.
        </p>
      </div>
    </Panel>
  );
}
