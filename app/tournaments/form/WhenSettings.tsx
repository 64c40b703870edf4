import { useId, type ReactElement } from 'react';
import { CADENCES } from '../../../engine/templates/recurrence';
import { CADENCE_NAMES, WEEKDAYS } from '../../templates/recurrence-words';
import { useFormState } from '../../ui/forms/form-state';
import layout from '../../ui/layout/admin.module.css';
import { useClubTimeHint } from '../../ui/time/use-club-time-hint';
import styles from './EventForm.module.css';
import { useEventForm } from './form-context';
import { ChoiceSetting, TextSetting } from './Setting';

export function StartSetting(): ReactElement {
  return (
    <TextSetting type="datetime-local" name="startsAt" label="Start" hint={useClubTimeHint()} />
  );
}

export function RecurrenceSettings(): ReactElement {
  const { values } = useEventForm();
  const error = useFormState().refusal?.errors.weekdays;
  const errorId = useId();
  return (
    <>
      <fieldset className={styles.days}>
        <legend>Days</legend>
        {WEEKDAYS.map((day, index) => (
          <label key={day}>
            <input
              type="checkbox"
              name="weekdays[]"
              value={index + 1}
              defaultChecked={!!values[`weekday${index + 1}`]}
              aria-label={day}
              aria-invalid={error ? true : undefined}
              aria-describedby={error && errorId}
            />
            {day.slice(0, 3)}
          </label>
        ))}
        {error && <p id={errorId}>{error}</p>}
      </fieldset>
      <div className="columns">
        <ChoiceSetting name="cadence" label="Which of those days">
          {CADENCES.map((cadence) => (
            <option key={cadence} value={cadence}>
              {CADENCE_NAMES[cadence]}
            </option>
          ))}
        </ChoiceSetting>
        <TextSetting type="time" name="time" label="Start" hint={useClubTimeHint()} />
      </div>
      <div className={layout.fields}>
        <TextSetting type="date" name="from" label="Not before" />
        <TextSetting
          name="leadDays"
          label="Days in the lobby"
          inputMode="numeric"
          hint="Before each start."
        />
      </div>
    </>
  );
}
