import type { ReactElement } from 'react';
import type { ChipColour } from '../../../engine/structures/chip-set';
import styles from './chips.module.css';

const PAINTS: Record<ChipColour, string> = {
  white: '#f1efe8',
  red: '#d23b3b',
  green: '#23995a',
  black: '#1b1b1e',
  blue: '#2f66d6',
  purple: '#8248c9',
  yellow: '#f0cb2e',
  orange: '#ee8425',
  pink: '#f08ab8',
  grey: '#8b9096',
  brown: '#80522f',
  turquoise: '#35c0c6',
};

export const colourName = (colour: ChipColour): string =>
  colour.replace(/^./, (letter) => letter.toUpperCase());

/** For the eye only, since its colour is always named beside it. */
export function Chip({ colour }: { colour: ChipColour }): ReactElement {
  const spots = colour === 'white' ? PAINTS.blue : PAINTS.white;
  return (
    <span
      className={styles.chip}
      style={{ '--paint': PAINTS[colour], '--spots': spots }}
      aria-hidden
    />
  );
}
