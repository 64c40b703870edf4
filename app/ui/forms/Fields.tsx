import {
  useId,
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
  type SelectHTMLAttributes,
  type TextareaHTMLAttributes,
} from 'react';
import styles from './Fields.module.css';
import { useFormState } from './form-state';

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  /** Inside an `ActionForm`, the action's refusal supplies this. */
  error?: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

function useField({ name, label, hint, error: ownError, hideLabel }: FieldProps) {
  const id = useId();
  const { refusal } = useFormState();
  const error = ownError ?? refusal?.errors[name];
  const notes = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean) as string[];
  return {
    refusal,
    control: {
      id,
      name,
      'aria-invalid': error ? true : undefined,
      'aria-describedby': notes.join(' ') || undefined,
    },
    label: (
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
    ),
    notes: (
      <>
        {error && (
          <p id={`${id}-error`} className={styles.error}>
            {error}
          </p>
        )}
        {hint && (
          <p id={`${id}-hint`} className={styles.hint}>
            {hint}
          </p>
        )}
      </>
    ),
  };
}

/** Without scripts a refused form is drawn afresh, and must be given back what was typed. */
function typed(
  refusal: { values: Record<string, string> } | undefined,
  name: string,
  value: unknown,
) {
  const text = value === undefined ? refusal?.values[name] : undefined;
  return text === undefined ? {} : { defaultValue: text };
}

export function TextField(props: FieldProps & InputHTMLAttributes<HTMLInputElement>): ReactElement {
  const { name, label, hint, error, hideLabel, ...input } = props;
  const field = useField(props);
  return (
    <div className={styles.field}>
      {field.label}
      <input
        className={styles.control}
        {...input}
        {...typed(field.refusal, name, input.value)}
        {...field.control}
      />
      {field.notes}
    </div>
  );
}

export function TextArea(
  props: FieldProps & TextareaHTMLAttributes<HTMLTextAreaElement>,
): ReactElement {
  const { name, label, hint, error, hideLabel, ...area } = props;
  const field = useField(props);
  return (
    <div className={styles.field}>
      {field.label}
      <textarea
        className={styles.control}
        rows={4}
        {...area}
        {...typed(field.refusal, name, area.value)}
        {...field.control}
      />
      {field.notes}
    </div>
  );
}

/** Its children are `<option>`s. */
export function SelectField(
  props: FieldProps & SelectHTMLAttributes<HTMLSelectElement>,
): ReactElement {
  const { name, label, hint, error, hideLabel, ...select } = props;
  const field = useField(props);
  return (
    <div className={styles.field}>
      {field.label}
      <select
        className={styles.control}
        {...select}
        {...typed(field.refusal, name, select.value)}
        {...field.control}
      />
      {field.notes}
    </div>
  );
}

export function CheckboxField(
  props: FieldProps & InputHTMLAttributes<HTMLInputElement>,
): ReactElement {
  const { name, label, hint, error, hideLabel, ...input } = props;
  const field = useField(props);
  const kept =
    field.refusal && input.checked === undefined
      ? { defaultChecked: name in field.refusal.values }
      : {};
  return (
    <div className={styles.field}>
      <label className={styles.check}>
        <input type="checkbox" {...input} {...kept} {...field.control} />
        {label}
      </label>
      {field.notes}
    </div>
  );
}

/** Radio buttons, of which the first is chosen to begin with. */
export function Choices({
  name,
  choices,
}: {
  name: string;
  choices: { value: string; label: ReactNode }[];
}): ReactElement {
  return (
    <div>
      {choices.map(({ value, label }, index) => (
        <label key={value} className={styles.check}>
          <input type="radio" name={name} value={value} defaultChecked={index === 0} />
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}
