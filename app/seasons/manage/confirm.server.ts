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

export function previewAnswer(
  { values }: PostedForm<unknown>,
  { preview }: { preview: StandingsPreview },
): PreviewAnswer {
  const moved = values.preview === undefined && values.standings !== undefined;
  const typed = values as Record<string, string>;
  return { refused: true, message: null, errors: {}, values: typed, preview, moved };
}
