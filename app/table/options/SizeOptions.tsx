import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { ordinal } from '../../ui/format/numbers';
import { TextField } from '../../ui/forms/Fields';
import {
  isSize,
  SIZE_KINDS,
  SIZE_LIMITS,
  USUAL_SIZES,
  type SizeKind,
} from '../controls/sizing/own-sizes';
import { usePreferences } from '../preferences';
import styles from './options.module.css';

const LEGENDS: Record<SizeKind, string> = {
  open: 'Opening raise, in big blinds',
  raise: 'Other raises, times the bet',
  bet: 'Bets, in % of the pot',
};

/**
 * A size is kept as soon as it is a good one. A bad one leaves the size from before it was typed,
 * and not whichever of its beginnings was good: 60, on the way to 600.
 */
export function SizeOptions(): ReactElement {
  const [{ betSizes }, change] = usePreferences();
  const [drafts, setDrafts] = useState<Partial<Record<string, string>>>({});
  const atFocus = useRef(betSizes);

  function type(kind: SizeKind, index: number, text: string): void {
    setDrafts({ ...drafts, [kind + String(index)]: text });
    const size = sizeIn(text);
    const sizes = isSize(kind, size) ? betSizes[kind].with(index, size) : atFocus.current[kind];
    change({ betSizes: { ...betSizes, [kind]: sizes } });
  }

  return (
    <div className={styles.part} role="group" aria-label="Bet presets">
      <div className={styles.heading}>
        <h2>Bet presets</h2>
        <Button
          variant="quiet"
          onClick={() => {
            setDrafts({});
            change({ betSizes: USUAL_SIZES });
          }}
        >
          Reset
        </Button>
      </div>
      {SIZE_KINDS.map((kind) => (
        <fieldset key={kind} className={styles.sizes}>
          <legend>{LEGENDS[kind]}</legend>
          {betSizes[kind].map((size, index) => {
            const text = drafts[kind + String(index)] ?? String(size);
            const { min, max } = SIZE_LIMITS[kind];
            return (
              <TextField
                key={index}
                name={kind + String(index)}
                label={`${ordinal(index + 1)} size`}
                hideLabel
                inputMode="decimal"
                autoComplete="off"
                maxLength={5}
                value={text}
                error={isSize(kind, sizeIn(text)) ? undefined : `Use ${min} to ${max}.`}
                onFocus={() => (atFocus.current = betSizes)}
                onChange={(event) => type(kind, index, event.target.value)}
              />
            );
          })}
        </fieldset>
      ))}
      <p className="muted small">After the flop, your amount starts at the middle size.</p>
    </div>
  );
}

function sizeIn(text: string): number | null {
  return /^\s*\d+([.,]\d{0,2})?\s*$/.test(text) ? Number(text.replace(',', '.')) : null;
}
