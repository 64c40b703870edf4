import {
  Form,
  useActionData,
  useNavigation,
  type FetcherWithComponents,
  type FormProps,
} from '@remix-run/react';
import { createContext, useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import { asRefusal, type FormRefusal } from '../../http/forms/refusal';
import { Button, type ButtonProps } from '../Button';
import { Notice } from '../Notice';

interface FormState {
  refusal?: FormRefusal;
  busy: boolean;
}

const FormContext = createContext<FormState>({ busy: false });

export function useFormState(): FormState {
  return useContext(FormContext);
}

export interface ActionFormProps extends FormProps {
  /** Sent as the field `intent`. It tells apart the forms of one page, and their refusals. */
  intent?: string;
  /** Posts without navigating. */
  fetcher?: FetcherWithComponents<unknown>;
}

/** A form that posts to an action, and shows that action's refusal beside the fields it is about. */
export function ActionForm({ intent, fetcher, children, ...props }: ActionFormProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const actionData = useActionData();
  const navigation = useNavigation();

  // A live page reloads its data by itself, which clears the action's while it is being read.
  const latest = asRefusal(fetcher ? fetcher.data : actionData);
  const { state, formData } = fetcher ?? navigation;
  const [kept, keep] = useState(latest);
  const current = latest ?? (state === 'submitting' ? undefined : kept);
  if (current !== kept) keep(current);

  const isMine = (sent: unknown): boolean => intent === undefined || sent === intent;
  const busy = state !== 'idle' && formData !== undefined && isMine(formData.get('intent'));
  const answered = fetcher ? latest : current;
  const refusal = !busy && isMine(answered?.values.intent) ? answered : undefined;

  const [unplaced, setUnplaced] = useState<string[]>([]);
  useEffect(() => {
    const errors = Object.entries(refusal?.errors ?? {});
    const invalid = [...(form.current?.querySelectorAll<HTMLElement>('[aria-invalid=true]') ?? [])];
    invalid[0]?.focus();
    // A refusal must never be silent, even when it is about a field that has no place for it.
    setUnplaced(invalid.length === 0 ? errors.map(([, error]) => error) : []);
  }, [refusal]);

  const Tag = fetcher?.Form ?? Form;
  const message = refusal?.message ?? unplaced.join(' ');
  return (
    <Tag method="post" className="stack" noValidate {...props} ref={form}>
      {intent && <input type="hidden" name="intent" value={intent} />}
      {message && <Notice tone="danger">{message}</Notice>}
      <FormContext.Provider value={{ refusal, busy }}>{children}</FormContext.Provider>
    </Tag>
  );
}

export function SubmitButton(props: ButtonProps): ReactElement {
  return <Button type="submit" variant="primary" busy={useFormState().busy} {...props} />;
}
