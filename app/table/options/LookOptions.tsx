import { useId, type ReactElement, type ReactNode } from 'react';
import { CheckboxField } from '../../ui/forms/Fields';
import { BACKS, FACES, FELTS, type Look } from '../felt/look';
import { PlayingCard } from '../felt/cards/PlayingCard';
import { usePreferences } from '../preferences';
import styles from './options.module.css';

export function LookOptions(): ReactElement {
  const [preferences, change] = usePreferences();
  return (
    <div className={styles.part}>
      <Swatches legend="Felt" name="felt" choices={FELTS}>
        <span className={styles.cloth} />
      </Swatches>
      <Swatches legend="Card backs" name="backs" choices={BACKS}>
        <PlayingCard card={null} />
      </Swatches>
      <Swatches legend="Card faces" name="faces" choices={FACES}>
        <PlayingCard card="As" />
        <PlayingCard card="Kd" />
      </Swatches>
      <CheckboxField
        name="fourColour"
        label="Four-colour deck"
        checked={preferences.fourColour}
        onChange={(event) => change({ fourColour: event.target.checked })}
      />
    </div>
  );
}

interface Props<Name extends keyof Look> {
  legend: string;
  name: Name;
  choices: readonly (Look[Name] & string)[];
  /** The sample, which is drawn once in each choice. */
  children: ReactNode;
}

function Swatches<Name extends keyof Look>(props: Props<Name>): ReactElement {
  const { name, choices } = props;
  const [preferences, change] = usePreferences();
  const group = useId();
  return (
    <fieldset className={styles.swatches}>
      <legend>{props.legend}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={group}
            checked={preferences[name] === choice}
            onChange={() => change({ [name]: choice })}
          />
          <span className={styles.sample} {...{ [`data-${name}`]: choice }} aria-hidden>
            {props.children}
          </span>
          {choice}
        </label>
      ))}
    </fieldset>
  );
}
