import { useEffect, useState } from 'react';
import type { Label } from '../../engine/notes/note';

export const LABEL_COLOURS: Record<Label, string> = {
  red: '#ff5d5d',
  orange: '#ff9d42',
  yellow: '#f7e04b',
  green: '#4fdc84',
  blue: '#55aaff',
  purple: '#c583ff',
};

export type Labels = Partial<Record<string, Label | null>>;

const RELABELLED = 'shuffleup:label';

/** Tells every table in this tab. */
export function announceLabel(playerId: string, label: Label | null): void {
  window.dispatchEvent(new CustomEvent<Labels>(RELABELLED, { detail: { [playerId]: label } }));
}

/** The viewer's labels as they were last loaded, with what they have changed since. */
export function useLabels(loaded: Labels | undefined): Labels {
  const [labels, setLabels] = useState<Labels>({});
  useEffect(() => {
    if (loaded) setLabels(loaded);
  }, [loaded]);
  useEffect(() => {
    const adopt = (event: Event): void =>
      setLabels((earlier) => ({ ...earlier, ...(event as CustomEvent<Labels>).detail }));
    window.addEventListener(RELABELLED, adopt);
    return () => window.removeEventListener(RELABELLED, adopt);
  }, []);
  return labels;
}
