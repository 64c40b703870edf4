/** The form kit's fields, starting from the event form's values. */
import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { CheckboxField, SelectField, TextArea, TextField } from '../../ui/forms/Fields';
import { useFormState } from '../../ui/forms/form-state';
import styles from './EventForm.module.css';
import { useEventForm } from './form-context';

/** A default that followed the typing would make a browser drop a half-typed date. */
function useFirstValue(name: string): string | undefined {
  return useState(useEventForm().values[name])[0];
}

export function TextSetting(props: ComponentProps<typeof TextField>): ReactElement {
  return <TextField autoComplete="off" defaultValue={useFirstValue(props.name)} {...props} />;
}

export function LinesSetting(props: ComponentProps<typeof TextArea>): ReactElement {
  return <TextArea defaultValue={useFirstValue(props.name)} {...props} />;
}

export function ChoiceSetting(props: ComponentProps<typeof SelectField>): ReactElement {
  return <SelectField defaultValue={useFirstValue(props.name)} {...props} />;
}

export function TickSetting(props: ComponentProps<typeof CheckboxField>): ReactElement {
  return <CheckboxField defaultChecked={!!useFirstValue(props.name)} {...props} />;
}

/** Whether a typed number is more than nothing. */
export function isSet(text = ''): boolean {
  return /[1-9]/.test(text);
}

export interface MoreSettingsProps {
  title: string;
  /** What the settings inside come to, so that they need not be opened to be checked. */
  gist: string;
  children: ReactNode;
}

/** Folded away until it is wanted, or until a field inside it is refused. */
export function MoreSettings({ title, gist, children }: MoreSettingsProps): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  const { refusal } = useFormState();
  useEffect(() => {
    if (details.current?.querySelector('[aria-invalid=true]')) details.current.open = true;
  }, [refusal]);

  return (
    <details ref={details} className={styles.more}>
      <summary>
        <b>{title}</b> <span className="muted small">{gist}</span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
