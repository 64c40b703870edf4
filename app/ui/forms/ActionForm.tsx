import {
  Form,
  useActionData,
  useNavigation,
  type FetcherWithComponents,
  type FormProps,
} from '@remix-run/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { asRefusal } from '../../http/forms/refusal';
import { Button, type ButtonProps } from '../Button';
import { Notice } from '../Notice';
import { FormContext, useFormState } from './form-state';
import { QuestionBox } from './QuestionBox';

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

  const answered = asRefusal(fetcher ? fetcher.data : actionData);
  const { state, formData } = fetcher ?? navigation;

  const isMine = (sent: unknown): boolean => intent === undefined || sent === intent;
  const busy = state !== 'idle' && formData !== undefined && isMine(formData.get('intent'));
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
  useEffect(() => {
    // The button that was pressed may be a long way below it.
    if (message) form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [message, refusal]);
  return (
    <Tag method="post" className="stack" noValidate {...props} ref={form}>
      {intent && <input type="hidden" name="intent" value={intent} />}
      {message && <Notice tone="danger">{message}</Notice>}
      {refusal?.question && <QuestionBox {...refusal.question} />}
      <FormContext.Provider value={{ refusal, busy }}>{children}</FormContext.Provider>
    </Tag>
  );
}

export function SubmitButton(props: ButtonProps): ReactElement {
  return <Button type="submit" variant="primary" busy={useFormState().busy} {...props} />;
}
