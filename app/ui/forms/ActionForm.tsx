import {
  Form,
  useActionData,
  useNavigation,
  type FetcherWithComponents,
  type FormProps,
} from '@remix-run/react';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { asRefusal, ATTEMPT_FIELD } from '../../http/forms/refusal';
import { Button, type ButtonProps } from '../Button';
import { Notice } from '../Notice';
import { FormContext, useFormState } from './form-state';
import { usePostTarget } from './post-targets';
import { QuestionBox } from './QuestionBox';
import { useUnsavedEdits } from './use-unsaved-edits';

export interface ActionFormProps extends FormProps {
  /** Sent as the field `intent`. It tells apart the forms of one page, and their refusals. */
  intent?: string;
  /** Posts without navigating. */
  fetcher?: FetcherWithComponents<unknown>;
  /** Asks before its page is left with changes that are not saved. */
  editor?: boolean;
  /** The action knows a repeat by a key of its own, and can answer one even after a crash. */
  keyed?: boolean;
}

/** A form that posts to an action, and shows that action's refusal beside the fields it is about. */
export function ActionForm({
  intent,
  fetcher,
  editor = false,
  keyed = false,
  children,
  ...props
}: ActionFormProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const actionData = useActionData();
  const navigation = useNavigation();

  const answered = asRefusal(fetcher ? fetcher.data : actionData);
  const { state, formData } = fetcher ?? navigation;

  const isMine = (sent: unknown): boolean => intent === undefined || sent === intent;
  const busy = state !== 'idle' && formData !== undefined && isMine(formData.get('intent'));
  const refusal = !busy && isMine(answered?.values.intent) ? answered : undefined;

  usePostTarget(props.action);
  useUnsavedEdits(form, editor, !busy && !refusal);

  // It outlasts the refusal, which another form's answer replaces.
  const unanswered = useRef<{ intent?: string } | null>(null);
  useEffect(() => {
    if (refusal?.unanswered) unanswered.current = { intent };
  }, [refusal, intent]);
  const attempt = useRef<HTMLInputElement>(null);
  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    const isRepeat = unanswered.current !== null && unanswered.current.intent === intent;
    // `randomUUID` is missing over plain HTTP.
    if (attempt.current && !isRepeat)
      attempt.current.value = crypto.getRandomValues(new Uint32Array(4)).join('-');
    unanswered.current = null;
    props.onSubmit?.(event);
  }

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
    <Tag method="post" className="stack" noValidate {...props} ref={form} onSubmit={onSubmit}>
      {!keyed && <input type="hidden" name={ATTEMPT_FIELD} ref={attempt} />}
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
