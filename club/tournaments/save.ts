import { isDeepStrictEqual } from 'node:util';
import type { Member } from '../../db/members/member';
import { enqueue } from '../../db/messages/queue';
import { commitToSecret, dropSecret } from '../../db/shuffle/secret';
import { findListing } from '../../db/tournaments/listing';
import { lockSchedule } from '../../db/tournaments/satellites';
import { insertEvent, readTerms, updateEvent } from '../../db/tournaments/terms';
import { formatCredits } from '../../engine/credits';
import type { EventTerms } from '../../engine/event/rules';
import {
  DECLARATIONS,
  SETTINGS,
  type EventInput,
  type EventSettings,
  type Setting,
} from '../../engine/event/settings';
import { must } from '../../engine/invariant';
import { invalid, refuse, type Checked, type Invalid, type Refused } from '../../engine/outcome';
import type { Cents } from '../../engine/units';
import { announceEntry, announceTournament } from '../../live/announce';
import { lockEvent, transact, type ClubServices, type Work } from '../command';
import { countGuarantee, lockHouseMoney, takeOnOverlay } from '../credits/director-cap';
import { changesSince } from '../revision';
import { asStaff } from '../staff';
import { recordNote } from './notes';
import { changeProblems, checkTerms, guaranteeSetting } from './terms';

type Created = Checked<Setting, { id: string }>;

export function createEvent(
  services: ClubServices,
  staffId: string,
  input: EventInput,
): Promise<Created> {
  return asStaff(services, staffId, async (work) => {
    const made = await createTournament(work, input, work.staff);
    if (made.ok)
      await work.log({ type: 'event', note: { type: 'create' } }, { tournamentId: made.id });
    return made;
  });
}

/** For the room's own jobs too. The guarantee counts against the cap of `staff`, if there is any. */
export function createTournament(
  services: ClubServices,
  input: EventInput,
  staff?: Member | null,
): Promise<Created> {
  return transact(services, async (work) => {
    const checked = await checkTerms(work.tx, input);
    if (!checked.ok) return checked;
    const { terms } = checked;
    const overCap = staff && (await capProblem(work, staff, terms.settings, terms.guaranteeCents));
    if (overCap) return overCap;
    const id = await insertEvent(work.tx, terms);
    if (staff)
      await countGuarantee(work, staff, id, { fromCents: 0, toCents: terms.guaranteeCents });
    if (terms.settings.checkableShuffle) await commitToSecret(work.tx, id, work.sealer);
    await enqueue(work.tx, { kind: 'registration-open', tournamentId: id });
    announceTournament(work.bus, id);
    return { ok: true, id };
  });
}

/** Changes only the settings that are sent. With `structureId`, the levels are copied afresh. */
export function editEvent(
  services: ClubServices,
  staffId: string,
  id: string,
  sent: Partial<EventSettings>,
  revision?: string,
): Promise<Checked<Setting> | Refused<'no-such-event' | 'already-started'>> {
  return asStaff(services, staffId, async (work) => {
    const { tx } = work;
    await lockSchedule(tx);
    const event = await lockEvent(work, id);
    if (!event) return refuse('no-such-event');
    if (event.status !== 'registering') return refuse('already-started');
    const old = await readTerms(tx, id);
    const edit = changesSince(revision, old.settings, sent);
    if (!edit.ok) return edit;
    const checked = await checkTerms(tx, { ...old.settings, ...edit.changes }, { ...old, id });
    if (!checked.ok) return checked;
    const copies = sent.structureId === checked.terms.settings.structureId;
    const terms = copies ? checked.terms : { ...checked.terms, structure: old.structure };
    const problems = await changeProblems(tx, event, old, terms);
    if (Object.keys(problems).length > 0) return invalid(problems);
    const addedCents = terms.guaranteeCents - old.guaranteeCents;
    const overCap = await capProblem(work, work.staff, terms.settings, addedCents);
    if (overCap) return overCap;

    await countGuarantee(work, work.staff, id, {
      fromCents: old.guaranteeCents,
      toCents: terms.guaranteeCents,
    });
    await updateEvent(tx, id, terms);
    const steering = steeringSetting(old.settings, terms.settings);
    if (steering && !(await takeOnOverlay(work, must(await findListing(tx, id))))) {
      const problem =
        'This decides who wins the guarantee, which is more than a director may commit. Ask an admin.';
      return invalid<Setting>({ [steering]: problem });
    }
    await (terms.settings.checkableShuffle
      ? commitToSecret(tx, id, work.sealer)
      : dropSecret(tx, id));
    const { startsAt: at, days } = must(await findListing(tx, id));
    if (at !== null && !isDeepStrictEqual([at, days], [event.startsAt, event.days]))
      await enqueue(tx, { kind: 'moved', tournamentId: id, facts: { at } });
    // A sit-and-go that was made smaller may now be full.
    announceEntry(work.bus, id);
    const subjects = subjectsChanged(old, await readTerms(tx, id));
    return subjects.length > 0 ? recordNote(work, event, { type: 'edit', subjects }) : { ok: true };
  });
}

async function capProblem(
  work: Work,
  staff: Member,
  settings: Pick<EventSettings, 'type' | 'guaranteeCents'>,
  cents: Cents,
): Promise<Invalid<Setting> | null> {
  const leftCents = await lockHouseMoney(work, staff, cents);
  if (cents <= leftCents) return null;
  const problem = `${staff.name} may commit ${formatCredits(leftCents)} more of the house’s money just now. An admin can set this guarantee, or raise the directors’ cap.`;
  return invalid<Setting>({ [guaranteeSetting(settings)]: problem });
}

/** A change that could keep players out, or send the pool elsewhere. A later start does neither. */
function steeringSetting(old: EventSettings, next: EventSettings): Setting | undefined {
  if (next.startsAt && old.startsAt && next.startsAt < old.startsAt) return 'startsAt';
  return DECLARATIONS.find(
    ([setting, { subject }]) =>
      ['admission', 'field', 'price', 'prizes'].includes(subject) &&
      !isDeepStrictEqual(old[setting], next[setting]),
  )?.[0];
}

function subjectsChanged(old: EventTerms, next: EventTerms): string[] {
  const subjects = DECLARATIONS.filter(
    ([setting]) => !isDeepStrictEqual(old.settings[setting], next.settings[setting]),
  ).map(([, { subject }]) => subject);
  if (!isDeepStrictEqual(old.structure, next.structure))
    subjects.push(SETTINGS.structureId.subject);
  return [...new Set(subjects)];
}
