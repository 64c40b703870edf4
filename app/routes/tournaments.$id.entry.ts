import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { z } from 'zod';
import { register, type RegisterRefusal } from '../../db/entries/register';
import { unregister, type UnregisterRefusal } from '../../db/entries/unregister';
import { announceEntry, announceTournament, announceWallets } from '../../live/announce';
import type { Problem } from '../auth/credentials.server';
import { requireMember } from '../auth/guards.server';
import { parseForm, type Refused } from '../forms/parse-form.server';
import { requireId } from '../http/params.server';

const schema = z.object({
  intent: z.enum(['register', 'unregister'], 'Say whether to register or to unregister.'),
  payWith: z.enum(['credits', 'ticket'], 'Pay with credits or with a ticket.').optional(),
  password: z.string().optional(),
});

const PROBLEMS: Record<RegisterRefusal | UnregisterRefusal, Problem> = {
  'no-such-event': 'This tournament no longer exists.',
  'not-a-member': 'Only the club’s members can register.',
  'registration-closed': 'Registration has closed. You were not charged.',
  'already-registered': 'You are in this tournament already, and were not charged again.',
  'no-re-entries-left': 'You have no re-entries left in this tournament.',
  disqualified: 'You were disqualified from this tournament, so you cannot enter it again.',
  'event-full': 'This tournament is full. You were not charged.',
  'wrong-password': { password: 'That is not this tournament’s password.' },
  'not-invited': 'This tournament is for invited players, and you are not on its list.',
  'no-ticket': 'You have no ticket of the same value as this tournament’s buy-in and fee.',
  'too-few-credits': 'You have too few credits. You can ask for a top-up in your wallet.',
  'already-started': 'The tournament has started, so it is too late to unregister.',
  'not-registered': 'You are not registered for this tournament.',
};

/** Somebody whose session ran out comes back here after signing in. */
export function loader({ params }: LoaderFunctionArgs): Response {
  return redirect(`/tournaments/${requireId(params.id, 'tournament')}`);
}

/** A route with no page keeps a refusal's status only in a response of its own. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const result = await changeEntry(args);
  return 'entered' in result
    ? Response.json(result)
    : Response.json(result.data, { ...result.init });
}

async function changeEntry(args: ActionFunctionArgs): Promise<{ entered: boolean } | Refused> {
  const { id: userId } = await requireMember(args);
  const tournamentId = requireId(args.params.id, 'tournament');
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;

  const { db, bus, attempts } = args.context;
  const { intent, payWith, password } = form.value;
  const entering = intent === 'register';
  if (password && !(await attempts.allow('event-password', userId))) {
    return form.refuse({ password: 'Too many tries. Wait ten minutes, then try again.' });
  }
  const outcome = entering
    ? await register(db, { tournamentId, userId, payWith, password })
    : await unregister(db, { tournamentId, userId });
  if (password && (outcome.ok || outcome.refusal !== 'wrong-password')) {
    await attempts.forgive('event-password', userId);
  }
  if (!outcome.ok) return form.refuse(PROBLEMS[outcome.refusal]);

  (entering ? announceEntry : announceTournament)(bus, tournamentId);
  announceWallets(bus, [userId]);
  return { entered: entering };
}
