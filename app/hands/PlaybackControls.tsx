import type { ReactElement } from 'react';
import { useShortcuts } from '../table/controls/keys/use-shortcuts';
import { usePreferences } from '../table/preferences';
import { Button } from '../ui/Button';
import styles from './Replayer.module.css';
import type { Playback } from './use-playback';

const ICONS = {
  'To the deal': 'M6 6v12M18 6l-7 6 7 6',
  'Step back': 'm15 6-7 6 7 6',
  Play: 'M8 5.5v13l10-6.5z',
  Pause: 'M9 6v12m6-12v12',
  'Step forward': 'm9 6 7 6-7 6',
  'To the end': 'M18 6v12M6 6l7 6-7 6',
};

export function PlaybackControls({ playback }: { playback: Playback }): ReactElement {
  const { position, last, playing, goTo, playOrPause } = playback;
  const [{ shortcuts }] = usePreferences();
  const buttons: { label: keyof typeof ICONS; key: string; run: () => void }[] = [
    { label: 'To the deal', key: 'Home', run: () => goTo(0) },
    { label: 'Step back', key: 'ArrowLeft', run: () => goTo(position - 1) },
    { label: playing ? 'Pause' : 'Play', key: 'P', run: playOrPause },
    { label: 'Step forward', key: 'ArrowRight', run: () => goTo(position + 1) },
    { label: 'To the end', key: 'End', run: () => goTo(last) },
  ];
  useShortcuts(
    shortcuts,
    Object.fromEntries(buttons.map(({ key, run }) => [key.toLowerCase(), run])),
  );

  return (
    <div role="group" aria-label="Playback" className={styles.controls}>
      <div className={styles.buttons}>
        {buttons.map(({ label, key, run }) => (
          <Button
            key={key}
            variant={run === playOrPause ? 'primary' : 'secondary'}
            aria-label={label}
            aria-keyshortcuts={key}
            title={`${label} (${key.replace(/Arrow(.*)/, '$1 arrow')})`}
            onClick={run}
          >
            <svg aria-hidden viewBox="0 0 24 24">
              <path d={ICONS[label]} />
            </svg>
          </Button>
        ))}
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${position + 1} of ${last + 1}`}
        min={0}
        max={last}
        value={position}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
