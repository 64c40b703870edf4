/** A sentence about the whole form, or sentences by field name. */
export type FormProblem = string | Record<string, string>;

/** What the form must send, besides its fields, if it is to be taken the next time. */
export interface FollowUp {
  revision?: string;
  question?: Question;
}

/** Something that the user must decide. The form sends back `choice`, and `shown` as it is here. */
export interface Question {
  lead: string;
  lines: string[];
  choices: { value: string; label: string }[];
  shown: string;
}

/** What an action returns when it will not do what a form asked. */
export interface FormRefusal extends FollowUp {
  refused: true;
  /** About the form as a whole. */
  message: string | null;
  /** By field name. */
  errors: Record<string, string>;
  /** What was typed, without passwords and files. */
  values: Record<string, string>;
  /** The post failed, and the browser made this in place of an answer. */
  unanswered?: true;
}

/** Picks a refusal out of whatever an action returned. */
export function asRefusal(result: unknown): FormRefusal | undefined {
  const refused = typeof result === 'object' && result !== null && 'refused' in result;
  return refused ? (result as FormRefusal) : undefined;
}

/** Holds a key that is new for each press, unless the last one went unanswered. */
export const ATTEMPT_FIELD = 'attempt';

export function refusalOf(form: FormData, message: string | null): FormRefusal {
  const typed = [...form].filter(
    (field): field is [string, string] =>
      typeof field[1] === 'string' && !/password/i.test(field[0]),
  );
  return { refused: true, message, errors: {}, values: Object.fromEntries(typed) };
}
