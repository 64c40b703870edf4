import type { PastDelivery } from '../../db/messages/history';
import type { MessageKind, PersonalKind, PostedKind, Service } from '../../engine/messages/kinds';
import type { DeliveryProblem } from '../../engine/messages/problem';
import type { Tone } from '../ui/tone';

export const SERVICE_NAMES: Record<Service, string> = {
  discord: 'Discord',
  slack: 'Slack',
  telegram: 'Telegram',
  webhook: 'Signed webhook',
};

export const POST_NAMES: Record<PostedKind, string> = {
  'registration-open': 'Registration is open',
  'starts-soon': 'Starts in an hour, with who is in',
  started: 'Play has started',
  'late-entry-closing': 'Late entry is closing',
  'final-table': 'The final table',
  results: 'Results',
  standings: 'Season standings',
  cancelled: 'A cancellation',
};

export const CHOICE_NAMES: Record<PersonalKind, string> = {
  reminder: 'My event starts soon',
  started: 'It has started',
  'blinding-out': 'I am blinding out',
  'next-stage': 'My next round or final day is due',
  'seat-opened': 'A seat has opened for me',
  won: 'I won a prize or a ticket',
  results: 'The results are in',
  cancelled: 'My event is cancelled',
  'report-answered': 'My report has been answered',
};

export const KIND_NAMES: Record<MessageKind, string> = {
  'registration-open': 'Registration open',
  'starts-soon': 'Starts soon',
  reminder: 'Reminder',
  started: 'Started',
  'late-entry-closing': 'Late entry closing',
  'blinding-out': 'Blinding out',
  'next-stage': 'Next round or day',
  'final-table': 'Final table',
  'seat-opened': 'Waiting list',
  won: 'Prize',
  results: 'Results',
  standings: 'Season standings',
  cancelled: 'Cancelled',
  'report-answered': 'Report answered',
  test: 'Test',
};

export const TEST_PROBLEMS = {
  held: 'The room was restored from a backup, and sends nothing until an admin allows it.',
  'too-many-tries': 'That is a lot of tests. Wait ten minutes, then try again.',
  'no-such-destination': 'That destination has been removed.',
  'address-lost': 'The room no longer has its address. Remove it, and add it again.',
};

export function statusOf({ status, problem }: PastDelivery): { label: string; tone: Tone } {
  switch (status) {
    case 'waiting':
      return problem ? { label: 'Will retry', tone: 'accent' } : { label: 'Sending', tone: 'info' };
    case 'sent':
      return { label: 'Sent', tone: 'good' };
    case 'failed':
      return { label: 'Failed', tone: 'danger' };
    case 'dropped':
      return { label: 'Dropped', tone: 'neutral' };
  }
}

const CONNECTION_PROBLEMS: Partial<Record<string, string>> = {
  ENOTFOUND: 'Its host name does not exist',
  EAI_AGAIN: 'Its host name could not be looked up',
  ECONNREFUSED: 'It refused the connection',
  ECONNRESET: 'It closed the connection',
};

const MAIL_PROBLEMS: Partial<Record<string, string>> = {
  EAUTH: 'refused the user or password in SHUFFLEUP_SMTP_URL',
  EENVELOPE: 'refused the sender or the recipient',
  EMESSAGE: 'refused the message',
  ETLS: 'could not start TLS',
  ETIMEDOUT: 'did not answer in time',
  EDNS: 'has a name that could not be looked up',
};

export function problemText(problem: DeliveryProblem): string {
  switch (problem.type) {
    case 'answer': {
      const { status, said } = problem;
      if (status >= 300 && status < 400) {
        return `It answered ${status}, a redirect, which the room does not follow.`;
      }
      return `It answered ${status}${said ? `: ${said}` : '.'}`;
    }
    case 'connection':
      return `${CONNECTION_PROBLEMS[problem.code] ?? 'The connection failed'} (${problem.code}).`;
    case 'mail-server':
      return `The mail server ${MAIL_PROBLEMS[problem.code] ?? 'could not be used'} (${problem.status ?? problem.code}).`;
    case 'timeout':
      return 'It did not answer in time.';
    case 'interrupted':
      return 'The room was stopped before an answer came.';
    case 'private-address':
      return 'Its address is private, and is not in SHUFFLEUP_PRIVATE_DESTINATIONS.';
    case 'not-https':
      return 'A public address must begin with https://.';
    case 'fault':
      return 'The room could not write it. Its log says why.';
    case 'stale':
      return 'It was out of date by then.';
    case 'unwanted':
      return 'It was no longer wanted.';
    case 'no-target':
      return 'The device or address had been removed.';
    case 'restored':
      return 'It was waiting in the backup from which the room was restored.';
  }
}
