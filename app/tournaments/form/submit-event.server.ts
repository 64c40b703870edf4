import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { createEvent, editEvent, settingsOf } from '../../../db/floor/edit-event';
import { actOnEvent } from '../../../db/floor/event-act';
import type { TournamentSettings } from '../../../db/tournaments/settings';
import { announceEntry, announceTournament } from '../../../live/announce';
import { requireStaff } from '../../http/access/guards.server';
import { orEmpty } from '../../http/forms/number-fields.server';
import { parseForm, type RefusedForm } from '../../http/forms/parse-form.server';
import { KEPT_LEVELS } from './form-values';
import { copiedSettings, requireEvent } from './load-form.server';
import { fieldErrors, startField, termsFields, termsFrom } from './read-form.server';

async function readEventForm(args: ActionFunctionArgs, origin: TournamentSettings | null) {
  const { timeZone } = await args.context.club();
  const schema = termsFields.extend({ startsAt: orEmpty(startField(timeZone)) });
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form;
  const { startsAt, ...fields } = form.value;
  const read = await termsFrom(fields, origin?.passwordHash ?? null);
  if ('errors' in read) return { ok: false, refusal: form.refuse(read.errors) } as const;
  return { ...form, settings: { ...read.terms, startsAt } };
}

export async function submitNewEvent(args: ActionFunctionArgs): Promise<RefusedForm> {
  const staff = await requireStaff(args);
  const form = await readEventForm(args, await copiedSettings(args));
  if (!form.ok) return form.refusal;

  const made = await createEvent(args.context.db, staff.id, form.settings, args.context.sealer);
  if (!made.ok) return form.refuse(fieldErrors(made.problems, form.value));
  announceTournament(args.context.bus, made.id);
  throw redirect(`/admin/tournaments/${made.id}`);
}

export async function submitEditedEvent(args: ActionFunctionArgs): Promise<RefusedForm> {
  const staff = await requireStaff(args);
  const { db, bus } = args.context;
  const event = await requireEvent(db.sql, args.params.id);
  const form = await readEventForm(args, await settingsOf(db.sql, event));
  if (!form.ok) return form.refusal;

  const keepLevels = form.settings.structureId === KEPT_LEVELS;
  const structureId = keepLevels ? event.structureId : form.settings.structureId;
  const act = editEvent({ ...form.settings, structureId }, keepLevels, args.context.sealer);
  const edited = await actOnEvent(db, staff, event.id, act);
  if (!edited.ok) {
    return edited.refusal === 'invalid'
      ? form.refuse(fieldErrors(edited.problems, form.value))
      : form.refuse('This event has started or ended, so its settings are fixed.');
  }
  // A sit-and-go that was made smaller may now be full.
  announceEntry(bus, event.id);
  throw redirect(`/admin/tournaments/${event.id}`);
}
