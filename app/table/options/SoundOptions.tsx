import type { ReactElement } from 'react';
import { CheckboxField } from '../../ui/forms/Fields';
import { useSpeaker } from '../alerts/use-speaker';
import { usePreferences } from '../preferences';
import styles from './options.module.css';

export function SoundOptions(): ReactElement {
  const [{ sound, tableSounds, volume }, change] = usePreferences();
  const play = useSpeaker(sound);
  const sample = (): void => play('chips');
  return (
    <div className={styles.part}>
      <div className={styles.volume}>
        <CheckboxField
          name="sound"
          label="Sound"
          checked={sound}
          onChange={(event) => change({ sound: event.target.checked })}
        />
        <input
          type="range"
          aria-label="Volume"
          step={5}
          value={volume}
          disabled={!sound}
          onChange={(event) => change({ volume: event.target.valueAsNumber })}
          onPointerUp={sample}
          onKeyUp={sample}
        />
        <span className="figures muted small">{volume}%</span>
      </div>
      <CheckboxField
        name="tableSounds"
        label="Cards, chips and big moments"
        checked={tableSounds}
        disabled={!sound}
        onChange={(event) => change({ tableSounds: event.target.checked })}
      />
    </div>
  );
}
