import type { ReactElement } from 'react';
import type { StoredNight } from '../../../db/seasons/imports';
import { nightTitle } from '../../../engine/seasons/nights';
import { Panel } from '../../ui/layout/Panel';
import { NamedLink } from '../NamedLink';
import styles from '../seasons.module.css';
import { multiplierWords, nightGist } from '../words';

export function ImportedNights({ nights }: { nights: StoredNight[] }): ReactElement | null {
  if (nights.length === 0) return null;
  return (
    <Panel title="Imported nights">
      <ul className={styles.nights}>
        {nights.map((night) => (
          <li key={night.id}>
            <NamedLink to={null} name={nightTitle(night)}>
              {nightGist(night)}
              {night.multiplier !== 1 && ` · ${multiplierWords(night.multiplier)}`}
              {!night.counts && ' · Outside the season’s dates, so not counted'}
            </NamedLink>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
