import { useState, type ReactElement } from 'react';
import { DEFAULTS } from '../../engine/event/settings';
import { ENDS_BETWEEN_HANDS, forecast, type Field } from '../../engine/structures/forecast';
import type { Structure } from '../../engine/structures/structure';
import { formatCount } from '../ui/format/numbers';
import { typedWhole } from '../ui/format/typed-number';
import { TextField } from '../ui/forms/Fields';
import styles from '../ui/layout/admin.module.css';
import { Panel } from '../ui/layout/Panel';
import { Fact, Facts } from '../ui/layout/Stats';
import { BlindChart } from './BlindChart';
import { finishRange } from './finish-range';

export interface StructureForecastProps {
  structure: Structure;
  field?: Field;
}

const USUAL_FIELD: Field = { entries: 20, startingStack: DEFAULTS.startingStack };

export function StructureForecast({
  structure,
  field: initial = USUAL_FIELD,
}: StructureForecastProps): ReactElement {
  const [players, setPlayers] = useState(String(initial.entries));
  const [stack, setStack] = useState(String(initial.startingStack));
  const field = { entries: typedWhole(players) ?? 0, startingStack: typedWhole(stack) ?? 0 };
  const chips = field.entries * field.startingStack;
  const usable = field.entries >= 2 && chips > 0 && Number.isSafeInteger(chips);
  const plan = usable && structure.levels.length > 0 ? forecast(structure, field) : null;

  return (
    <Panel title="How it plays">
      <div className={styles.pair}>
        <TextField
          name="chartPlayers"
          label="With this many players"
          inputMode="numeric"
          value={players}
          onChange={({ target }) => setPlayers(target.value)}
        />
        <TextField
          name="chartStack"
          label="And this stack"
          inputMode="numeric"
          value={stack}
          onChange={({ target }) => setStack(target.value)}
        />
      </div>
      {plan ? (
        <>
          <BlindChart plan={plan} field={field} />
          <Facts>
            <Fact label="Expected length">{finishRange(plan)}</Fact>
            <Fact label="Opening stack">
              {formatCount(Math.round(field.startingStack / (plan.levels[0]?.big ?? 1)))} big blinds
            </Fact>
            <Fact label="Should end by">Level {plan.levels.length}</Fact>
          </Facts>
          <p className="muted small">
            Divide all the chips by what one hand costs heads-up: both blinds and the antes. The
            range opens with the first level at which that is {ENDS_BETWEEN_HANDS.earliest} or less,
            and closes with the first at which it is {ENDS_BETWEEN_HANDS.latest} or less.
          </p>
        </>
      ) : (
        <p className="muted">Give a level, a stack and at least two players to see the chart.</p>
      )}
    </Panel>
  );
}
