/** Between a form that has a `StandingsCheck` and `ifStandingsAsShown`. */
import { ONLY_PREVIEW, UNCHANGED, type StandingsPreview } from '../../../club/seasons/preview';
import type { PostedForm } from '../../http/forms/parse-form.server';
import type { FormRefusal } from '../../http/forms/refusal';

/** It is a refusal, so that the form stays as it was typed and still counts as unsaved. */
export interface PreviewAnswer extends FormRefusal {
  preview: StandingsPreview;
  /** It was meant to be saved, on figures that are no longer true. */
  moved: boolean;
}

/** A form that has shown no preview is saved only if it changes no standings. */
export function shownBy({ values }: PostedForm<unknown>): string {
  return values.preview === undefined ? (values.standings ?? UNCHANGED) : ONLY_PREVIEW;
}

/** Keeps the form open with nothing wrong in it. */
export function unsaved({ values }: PostedForm<unknown>): FormRefusal {
  return { refused: true, message: null, errors: {}, values: values as Record<string, string> };
}

export function previewAnswer(
  form: PostedForm<unknown>,
  { preview }: { preview: StandingsPreview },
): PreviewAnswer {
  const moved = form.values.preview === undefined && form.values.standings !== undefined;
  return { ...unsaved(form), preview, moved };
}
