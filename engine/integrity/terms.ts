/** What the room promises its members about reports, and about what it keeps. */

export const REPORT_REASONS = ['collusion', 'second-account', 'abuse', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export const CASE_OUTCOMES = ['action-taken', 'no-breach', 'not-proven'] as const;
export type CaseOutcome = (typeof CASE_OUTCOMES)[number];

/** Of a report, a note or a reply. */
export const CASE_TEXT_LENGTH = 1000;
export const MAX_OPEN_REPORTS = 10;
export const MAX_CASE_NOTES = 200;

export type TraceKind = 'device' | 'address';
export const TRACES_KEPT_DAYS = 90;

/** An address that more members use is a club house, a campus or a proxy, and tells nothing. */
export const CROWDED_ADDRESS = 4;

/** Calendar months, this one included. */
export const SIGNAL_MONTHS = 6;

export const SIGNAL_KINDS = ['dumping', 'soft-play'] as const;
export type SignalKind = (typeof SIGNAL_KINDS)[number];
