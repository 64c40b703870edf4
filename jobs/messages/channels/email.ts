import type { SendMailOptions } from 'nodemailer';
import type { MailSettings } from '../../../runtime/messages/mail-settings';
import { mailFailureOf } from '../../../runtime/messages/mailer';
import { plainText } from '../note';
import type { Result } from '../result';
import type { Letter } from './service';

export interface Recipient {
  id: string;
  address: string;
  unsubscribeToken: string;
}

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const linkTo = (url: string, label: string): string =>
  `<a href="${escaped(url)}">${escaped(label)}</a>`;

export function writeEmail(
  { subject, note, head }: Letter,
  { from, origin }: MailSettings,
  to: Recipient,
): SendMailOptions {
  const title = plainText(note.title, head);
  const lines = note.lines.map((line) => plainText(line, head));
  const url = origin + note.link.path;
  const choices = `${origin}/account/notifications`;
  const unsubscribe = `${origin}/unsubscribe/${to.unsubscribeToken}`;
  const why = `You get this as a member of ${head.clubName}.`;
  return {
    from: { name: head.clubName, address: from },
    // As an object, so that nothing in it is read as a second address.
    to: { name: '', address: to.address },
    subject: title,
    // The same on a retry, so that a mailbox can tell a repeat.
    messageId: `<${subject.publicId}.${to.id}@${new URL(origin).hostname}>`,
    headers: {
      // RFC 8058. Prepared, since folding the line inside its brackets would break the link.
      'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      'Auto-Submitted': 'auto-generated',
    },
    text: [
      ...[title, '', ...lines, '', `${note.link.label}: ${url}`, '', '-- '],
      ...[why, `Choose what you get: ${choices}`, `Unsubscribe: ${unsubscribe}`, ''],
    ].join('\n'),
    html: [
      '<div style="font:16px/1.5 system-ui,sans-serif;max-width:36em">',
      `<h1 style="font-size:20px">${escaped(title)}</h1>`,
      `<p>${lines.map(escaped).join('<br>')}</p>`,
      `<p><b>${linkTo(url, note.link.label)}</b></p>`,
      `<p style="font-size:13px;color:#666">${escaped(why)}`,
      `${linkTo(choices, 'Choose what you get')} · ${linkTo(unsubscribe, 'Unsubscribe')}</p>`,
      '</div>',
    ].join('\n'),
  };
}

/** A 5xx about the message or its recipient is final. One about signing in is the operator's to mend. */
export function readMailFailure(error: unknown): Result {
  const failure = mailFailureOf(error);
  const isFinal =
    ['EENVELOPE', 'EMESSAGE'].includes(failure.code) && (failure.status ?? 500) >= 500;
  return { type: isFinal ? 'failed' : 'retry', problem: { type: 'mail-server', ...failure } };
}
