import { useMemo, useRef, type ReactElement } from 'react';
import type { Chips } from '../../../../engine/units';
import { formatChips } from '../../../ui/format/numbers';
import { presetsOf, sliderStops, stepped, type Sizing } from './bet-sizes';
import styles from './BetSizer.module.css';
import controls from '../controls.module.css';
import type { BetSizes } from './own-sizes';
import { useShortcuts } from '../keys/use-shortcuts';

interface Props {
  sizing: Sizing;
  sizes: BetSizes;
  /** Null while what is typed is no amount. */
  to: Chips | null;
  /** What the player has typed, until they choose an amount in another way. */
  draft: string | null;
  inBigBlinds: boolean;
  shortcuts: boolean;
  /** The presets stand where the advance actions were, and wait like the other buttons. */
  ready: boolean;
  onChoose: (to: Chips) => void;
  onType: (text: string) => void;
  onEnter: () => void;
}

/** Chooses an amount, and never bets it: only the raise button, its key and Enter do that. */
export function BetSizer(props: Props): ReactElement {
  const { sizing, draft, inBigBlinds, onChoose } = props;
  const to = props.to ?? sizing.min;
  const field = useRef<HTMLInputElement>(null);
  const presets = presetsOf(sizing, props.sizes);
  const stops = useMemo(() => sliderStops(sizing), [sizing]);
  const lessen = (): void => onChoose(stepped(sizing, to, -1));
  const increase = (): void => onChoose(stepped(sizing, to, 1));
  const written = inBigBlinds ? String(Number((to / sizing.bigBlind).toFixed(2))) : formatChips(to);

  useShortcuts(props.shortcuts, {
    ...Object.fromEntries(presets.map((preset, index) => [index + 1, () => onChoose(preset.to)])),
    arrowdown: lessen,
    arrowup: increase,
    b: () => field.current?.focus(),
  });

  return (
    <>
      <div className={controls.top} role="group" aria-label="Bet sizes">
        {presets.map((preset, index) => (
          <button
            key={index}
            type="button"
            className={controls.option}
            aria-keyshortcuts={String(index + 1)}
            aria-pressed={preset === presets.findLast((other) => other.to === props.to)}
            disabled={!props.ready}
            onClick={() => onChoose(preset.to)}
          >
            {preset.label}
          </button>
        ))}
      </div>
      <div className={styles.sizer}>
        <div className={styles.stepper}>
          <button type="button" aria-label="One big blind less" onClick={lessen}>
            −
          </button>
          <input
            ref={field}
            type="text"
            inputMode={inBigBlinds ? 'decimal' : 'numeric'}
            enterKeyHint="send"
            autoComplete="off"
            maxLength={20}
            aria-label={inBigBlinds ? 'Bet amount in big blinds' : 'Bet amount'}
            aria-keyshortcuts="B"
            aria-invalid={props.to === null}
            value={draft ?? written}
            onFocus={(event) => event.target.select()}
            onChange={(event) => props.onType(event.target.value)}
            onKeyDown={(event) => {
              if (event.key === 'Enter') props.onEnter();
              if (event.key === 'Escape') event.currentTarget.blur();
            }}
          />
          <button type="button" aria-label="One big blind more" onClick={increase}>
            +
          </button>
        </div>
        <input
          type="range"
          className={styles.slider}
          aria-label="Bet slider"
          aria-valuetext={formatChips(to)}
          max={stops.length - 1}
          value={stops.findLastIndex((stop) => stop <= to)}
          onChange={(event) => onChoose(stops[event.target.valueAsNumber] ?? to)}
        />
      </div>
    </>
  );
}
