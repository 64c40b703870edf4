import { useState, type ReactElement } from 'react';
import { CheckboxField } from '../../ui/forms/Fields';
import { canNotify } from '../alerts/notify';
import { usePreferences } from '../preferences';
import styles from '../panel/SidePanel.module.css';
import { LookOptions } from './LookOptions';
import { SizeOptions } from './SizeOptions';
import { SoundOptions } from './SoundOptions';

type Switch = 'inBigBlinds' | 'chat' | 'shortcuts';

const SWITCHES: [Switch, string][] = [
  ['inBigBlinds', 'Amounts in big blinds'],
  ['chat', 'Show chat'],
  ['shortcuts', 'Keyboard shortcuts'],
];

const KEYS = [
  ['F', 'Fold'],
  ['C', 'Check or call'],
  ['R', 'Bet or raise'],
  ['1–5', 'Bet sizes'],
  ['↑ ↓', 'More or less'],
  ['B', 'Type an amount'],
  ['S', 'Show cards'],
  ['I', "I'm back"],
];

export function Options(): ReactElement {
  const [preferences, change] = usePreferences();
  const [blocked, setBlocked] = useState(false);

  async function askToNotify(wanted: boolean): Promise<void> {
    const allowed = wanted && (await Notification.requestPermission()) === 'granted';
    setBlocked(wanted && !allowed);
    change({ notifications: allowed });
  }

  return (
    <div>
      <LookOptions />
      <SoundOptions />
      <SizeOptions />
      {SWITCHES.map(([name, label]) => (
        <CheckboxField
          key={name}
          name={name}
          label={label}
          checked={preferences[name]}
          onChange={(event) => change({ [name]: event.target.checked })}
        />
      ))}
      <CheckboxField
        name="notifications"
        label="Notify me of my turn"
        hint={canNotify() ? undefined : 'This browser offers no notifications here.'}
        error={blocked ? 'The browser has blocked notifications from this room.' : undefined}
        checked={preferences.notifications}
        disabled={!canNotify()}
        onChange={(event) => void askToNotify(event.target.checked)}
      />
      {preferences.shortcuts && (
        <dl className={styles.keys}>
          {KEYS.map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
