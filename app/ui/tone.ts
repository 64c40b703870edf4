import styles from './tone.module.css';

export type Tone = 'neutral' | 'accent' | 'good' | 'info' | 'danger';

/** Sets `--tone` and `--tone-wash` on an element. */
export function toneClass(tone: Tone): string | undefined {
  return styles[tone];
}
