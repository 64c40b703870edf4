import { useCallback, type ReactElement } from 'react';
import styles from './PlayerSeat.module.css';

/** So many characters of any name are shown. */
const NAME_SHOWN = 12;
/** The tightest plate's room for a name, and the name's type there, in pixels. */
const ROOM = 81;
const TYPE = 11.04;

/** A name of wide letters is set narrower, so that it is not cut short before a plain one would be. */
export function SeatName({ name }: { name: string }): ReactElement {
  const fit = useCallback(
    (element: HTMLElement | null) => {
      if (!element) return;
      void document.fonts.ready.then(() => {
        const squeeze = Math.min(1, ROOM / widthNeeded(name, getComputedStyle(element)));
        element.style.setProperty('--squeeze', squeeze.toFixed(3));
      });
    },
    [name],
  );
  return (
    <bdi ref={fit} className={styles.name} title={name} data-name>
      {name}
    </bdi>
  );
}

function widthNeeded(name: string, { fontWeight, fontFamily }: CSSStyleDeclaration): number {
  const ruler = document.createElement('canvas').getContext('2d');
  if (!ruler) return ROOM;
  ruler.font = `${fontWeight} ${TYPE}px ${fontFamily}`;
  const characters = Array.from(name);
  const shortened = `${characters.slice(0, NAME_SHOWN).join('')}…`;
  return Math.min(ruler.measureText(name).width, ruler.measureText(shortened).width);
}
