import { findTemplate, type TemplateInput, type TemplateTerms } from '../../db/templates/template';
import { lockSchedule } from '../../db/tournaments/satellites';
import { refuse } from '../../engine/outcome';
import { transact, type ClubServices } from '../command';
import type { ClashAnswer } from '../tournaments/move';
import { changeTemplate, saveTemplate, type TemplateSaved } from './save';

export interface TemplateChanges extends Partial<Omit<TemplateInput, 'terms'>> {
  terms?: Partial<TemplateTerms>;
  paused?: boolean;
}

/** Changes only what is given, all or nothing, so that two edits at once both hold. */
export function editTemplate(
  services: ClubServices,
  staffId: string,
  id: string,
  { paused, ...changes }: TemplateChanges,
  answer?: ClashAnswer,
): Promise<TemplateSaved> {
  return transact<TemplateSaved>(services, async (work) => {
    await lockSchedule(work.tx);
    const old = await findTemplate(work.tx, id);
    if (!old) return refuse('no-such-template');
    if (paused !== undefined && paused !== old.paused) {
      await changeTemplate(work, staffId, id, paused ? 'pause' : 'resume');
    }
    // Pausing must work even when the terms would no longer be accepted.
    if (Object.keys(changes).length === 0) return { ok: true, id };
    const input = { ...old, ...changes, terms: { ...old.terms, ...changes.terms } };
    return saveTemplate(work, staffId, id, input, { answer });
  });
}
