import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { direct } from '../../club/in-person/direct';
import { findEntrants } from '../../db/play/entrants';
import { findTournament } from '../../db/tournaments/details';
import type { Listing } from '../../db/tournaments/listing';
import { isInPerson } from '../../engine/event/format';
import type { Structure } from '../../engine/structures/structure';
import { refOf, type PlayerRef } from '../../engine/tournament/player';
import type { Summary } from '../../engine/tournament/views/summary-view';
import type { Chips } from '../../engine/units';
import { askHost } from '../floor/in-play.server';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { requireId } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { actShape, commandOf, keyShape } from './api/acts';
import { DIRECTOR_REFUSALS } from './refusals';

export interface NightPage {
  event: Listing;
  /** Null before the draw, after the end, and while no host answers. */
  summary: Summary | null;
  /** Before the draw. */
  entrants: PlayerRef[];
  blinds: { structure: Structure; chipsInPlay: Chips };
}

export async function loadNightPage(args: LoaderFunctionArgs): Promise<NightPage> {
  await requireStaff(args);
  const { db, bus } = args.context;
  const event = await findTournament(db.sql, args.params.id ?? '');
  if (!event || !isInPerson(event)) throw notFound('tournament');
  const { levels, anteKind, chipsInPlay } = event;
  const waiting = event.status === 'registering' ? await findEntrants(db.sql, [event.id]) : [];
  return {
    event,
    summary: (await askHost(bus, event))?.summary ?? null,
    entrants: waiting.map(refOf),
    blinds: { structure: { levels, anteKind }, chipsInPlay },
  };
}

const UNREADABLE = 'That act could not be read. Load the page again.';

const schema = z.object({
  key: keyShape,
  seen: z.coerce.number().int().min(0),
  act: z
    .string(UNREADABLE)
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue(UNREADABLE);
        return z.NEVER;
      }
    })
    .pipe(actShape),
});

export async function recordAct(args: ActionFunctionArgs): Promise<RefusedForm | { done: true }> {
  const staff = await requireStaff(args);
  const id = requireId(args.params.id, 'tournament');
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { act, ...named } = form.value;
  const done = await direct(args.context, staff.id, id, { ...named, command: commandOf(act) });
  return done.ok ? { done: true } : form.refuse(DIRECTOR_REFUSALS[done.refusal]);
}
