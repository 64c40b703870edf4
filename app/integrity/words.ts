import type { CaseRefusal } from '../../club/integrity/cases';
import type { DisqualifyRefusal } from '../../club/integrity/disqualify';
import type { PairRefusal } from '../../club/integrity/pairs';
import type { ReportRefusal } from '../../club/integrity/reports';
import type { EvidenceRefusal } from '../../club/integrity/signals';
import type { SharedTrace } from '../../db/integrity/traces';
import type { Signal } from '../../engine/integrity/signals';
import { MAX_CASE_NOTES, MAX_OPEN_REPORTS, type ReportReason } from '../../engine/integrity/terms';
import { formatCount, plural } from '../ui/format/numbers';
import { HAND_ARCHIVED } from '../archives/words';

export const REASON_NAMES: Record<ReportReason, string> = {
  collusion: 'Playing together',
  'second-account': 'A second account',
  abuse: 'Abuse in the chat',
  other: 'Something else',
};

export const REPORT_REFUSALS: Record<ReportRefusal, string> = {
  'no-such-hand': 'There is no such hand. A hand can be reported once it has ended.',
  'hands-archived': HAND_ARCHIVED,
  'no-such-member': 'There is no such member. House bots and closed accounts cannot be reported.',
  'nothing-reported': 'Name a hand or a player.',
  'about-yourself': 'You cannot report yourself.',
  'not-in-hand': 'That player was not dealt into this hand.',
  'already-reported': 'You have reported this already, and the case is still open.',
  'too-many-reports': `You have ${MAX_OPEN_REPORTS} open reports. Wait until the staff have answered one.`,
};

export const CASE_REFUSALS: Record<CaseRefusal, string> = {
  'no-such-case': 'There is no such case.',
  'already-closed': 'Somebody has closed this case already.',
  'too-many-notes': `A case holds ${MAX_CASE_NOTES} notes at most.`,
};

export const PAIR_REFUSALS: Record<PairRefusal, string> = {
  'no-such-member': 'There is no such member.',
  'same-member': 'Choose two different members.',
  'about-yourself': 'You cannot look into a pair that includes yourself. Ask another of the staff.',
};

export const EVIDENCE_REFUSALS: Record<EvidenceRefusal, string> = {
  'no-such-signal': 'There is no such signal now. Load the page again.',
  'no-such-hand': 'There is no such hand.',
  'event-not-over': 'Folded cards stay closed until the event has ended.',
  'cards-lost': 'Some of these cards were sealed under a secret that the room has lost.',
};

export const DISQUALIFY_REFUSALS: Record<DisqualifyRefusal, string> = {
  'no-such-event': 'There is no such tournament.',
  'not-finished':
    'The event is not over and paid yet. While it is in play, disqualify a player from its floor.',
  'event-cancelled': 'The event was cancelled, so it paid no prizes by place.',
  'about-yourself': 'You cannot disqualify yourself. Ask another admin.',
  'house-bot': 'A house bot cannot be disqualified.',
  'did-not-play': 'That member has no place in this event.',
  'already-disqualified': 'That member has already been disqualified since the finish.',
  'party-to-deal':
    'This player was party to the deal, whose shares the others agreed to and no rule can divide again. Adjust credits and points by hand.',
  'nobody-left': 'Nobody would be left who can win a prize.',
  'too-few-for-prizes':
    'Fewer players would be left than there are prizes, and seats or a deal cannot be divided again. Adjust credits and tickets by hand.',
  'seat-in-use':
    'The seat that this player won has entered them in an event that is not over. Unregister them from it first, or wait until it has ended.',
  'figures-changed':
    'The figures have changed since the preview. Check the new ones, and confirm again.',
};

export function traceName({ kind, members }: Pick<SharedTrace, 'kind' | 'members'>): string {
  const what = kind === 'device' ? 'Used the same browser' : 'Used the same network address';
  return members > 2 ? `${what}, as did ${plural(members - 2, 'other member')}` : what;
}

export function signalName({ kind }: Pick<Signal, 'kind'>): string {
  return kind === 'dumping' ? 'Large pots given away' : 'Strong hands not bet';
}

export function signalText(signal: Signal, names: Record<string, string>): string {
  const { kind, chances, seen, expected } = signal;
  const [player = '', other = ''] = [names[signal.playerId], names[signal.otherId]];
  const usual = `Their play against others would suggest ${expected < 0.1 ? 'almost none' : `about ${expected.toFixed(1)}`}.`;
  return kind === 'dumping'
    ? `In ${plural(chances, 'shared hand')}, ${player} lost ${plural(seen, 'large pot')} to ${other} with a weak hand, or by folding a better one. ${usual}`
    : `${player} and ${other} held a strong hand against each other ${plural(chances, 'time')}, and did not bet or raise in ${formatCount(seen)} of those. ${usual}`;
}

export function pairPath(...ids: string[]): string {
  return `/admin/cases/pair?${new URLSearchParams(ids.map((id) => ['player', id])).toString()}`;
}
