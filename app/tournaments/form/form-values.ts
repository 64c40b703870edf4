/** The event form as text, the way it stands in the browser and is posted. */
import type { NamedMember } from '../../../db/floor/players';
import type { TemplateInput, Terms } from '../../../db/templates/template';
import { formatCredits } from '../../../engine/credits';
import { DEFAULTS } from '../../../engine/event/rules';
import type { PrizePlan } from '../../../engine/prizes/plan';
import type { Structure } from '../../../engine/structures/structure';
import type { Cents } from '../../../engine/units';
import { typedDecimal } from '../../ui/format/typed-number';

/** A box that is ticked has a value, and one that is not has none. */
export type FormValues = Partial<Record<string, string>>;

export interface StructureChoice extends Structure {
  id: string;
  name: string;
}

export interface TargetChoice {
  id: string;
  name: string;
  costCents: Cents;
  /** Null for a template or a sit-and-go. */
  startsAt: number | null;
  template: boolean;
}

export interface EventFormData {
  values: FormValues;
  guests: NamedMember[];
  structures: StructureChoice[];
  targets: TargetChoice[];
  /** What it starts from has a password, which an empty field keeps. */
  hasPassword: boolean;
  priceFixed: boolean;
}

/** The choice of structure that keeps the levels which an event has already copied. */
export const KEPT_LEVELS = 'kept';

export const DEFAULT_VALUES: FormValues = {
  type: 'MTT',
  prizes: 'standard',
  sharePaid: '15',
  percentages: '50, 30, 20',
  allowChops: 'on',
  startingStack: String(DEFAULTS.startingStack),
  seatsPerTable: String(DEFAULTS.seatsPerTable),
  minPlayers: '2',
  actionSeconds: String(DEFAULTS.actionSeconds),
  timeBankSeconds: String(DEFAULTS.timeBankSeconds),
  disconnectSeconds: String(DEFAULTS.disconnectSeconds),
  cadence: 'weekly',
  time: '20:00',
  leadDays: '7',
};

const ticked = (on: boolean): string | undefined => (on ? 'on' : undefined);
const unlessZero = (count: number | null): string => (count ? String(count) : '');
const credits = (cents: Cents): string => (cents ? formatCredits(cents).replaceAll(',', '') : '');

export function termsValues(terms: Terms): FormValues {
  const { prizes } = terms;
  return {
    ...DEFAULT_VALUES,
    name: terms.name,
    type: terms.type,
    structureId: terms.structureId,
    buyInCents: credits(terms.buyInCents),
    feeCents: credits(terms.feeCents),
    bountyCents: credits(terms.bountyCents),
    progressiveBounty: ticked(terms.progressiveBounty),
    rebuyMinutes: unlessZero(terms.rebuySeconds / 60),
    maxRebuys: unlessZero(terms.maxRebuys),
    rebuyCents: credits(terms.rebuyCents),
    rebuyChips: unlessZero(terms.rebuyChips),
    rebuyThreshold: unlessZero(terms.rebuyThreshold),
    addOnCents: credits(terms.addOnCents),
    addOnChips: unlessZero(terms.addOnChips),
    addOnMinutes: unlessZero(terms.addOnSeconds / 60),
    guaranteeCents: credits(terms.guaranteeCents),
    guaranteedSeats: unlessZero(terms.guaranteedSeats),
    targetId: terms.targetId ?? '',
    prizes: prizes.kind,
    ...(prizes.kind === 'share-paid' && { sharePaid: String(prizes.percent) }),
    ...(prizes.kind === 'percentages' && {
      percentages: prizes.basisPoints.map((share) => share / 100).join(', '),
    }),
    allowChops: ticked(terms.allowChops),
    startingStack: String(terms.startingStack),
    seatsPerTable: String(terms.seatsPerTable),
    minPlayers: String(terms.minPlayers),
    maxPlayers: unlessZero(terms.maxPlayers),
    lateRegMinutes: unlessZero(terms.lateRegSeconds / 60),
    maxReEntries: unlessZero(terms.maxReEntries),
    actionSeconds: String(terms.actionSeconds),
    timeBankSeconds: String(terms.timeBankSeconds),
    disconnectSeconds: String(terms.disconnectSeconds),
    hourlyBreaks: ticked(terms.hourlyBreaks),
    removeNoShows: ticked(terms.removeNoShows),
    checkableShuffle: ticked(terms.checkableShuffle),
    locked: ticked(terms.passwordHash !== null),
    ticketsOnly: ticked(terms.ticketsOnly),
    tokenPlay: ticked(terms.tokenPlay),
    guestsOnly: ticked(terms.guestIds !== null),
  };
}

export function templateValues(template: TemplateInput): FormValues {
  const { terms, recurrence, leadDays, targetTemplateId } = template;
  const { weekdays = [], ...rule } = recurrence ?? {};
  return {
    ...termsValues(terms),
    ...rule,
    ...Object.fromEntries(weekdays.map((weekday) => [`weekday${weekday}`, 'on'])),
    leadDays: String(leadDays),
    targetId: targetTemplateId ?? terms.targetId ?? '',
  };
}

/** Null when the numbers cannot be read. Whether they add up is for `planProblem` to say. */
export function typedPlan(values: FormValues): Exclude<PrizePlan, { kind: 'seats' }> | null {
  const { prizes: kind, sharePaid = '', percentages = '' } = values;
  if (kind === 'winner-takes-all') return { kind };
  if (kind === 'share-paid') {
    const percent = typedDecimal(sharePaid.replace('%', ''));
    return percent === null ? null : { kind, percent };
  }
  if (kind !== 'percentages') return { kind: 'standard' };

  // In "50,30,20" the commas part the shares, and in "62,5 37,5" they are decimal marks.
  const parted = percentages
    .replaceAll('%', ' ')
    .trim()
    .split(/,?[\s;/]+/);
  const shares = (parted.length === 1 ? parted.join().split(',') : parted).map(typedDecimal);
  if (!shares.every((share) => share !== null)) return null;
  return { kind, basisPoints: shares.map((share) => Number((share * 100).toFixed(6))) };
}
