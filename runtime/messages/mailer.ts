import type { SendMailOptions } from 'nodemailer';
import { codeOf } from '../user-error';
import type { MailSettings } from './mail-settings';

export const MAIL_CONNECTIONS = 4;
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1)$/;

export interface Mailer {
  sendMail(mail: SendMailOptions): Promise<unknown>;
  close(): void;
}

/** Connects when there is something to send. nodemailer is loaded only by a room that has mail. */
export async function openMailer(settings: MailSettings, timeoutMs = 15_000): Promise<Mailer> {
  const { createTransport } = await import('nodemailer');
  const { host, port, secure, auth } = settings;
  const isLocal = THIS_MACHINE.test(host);
  return createTransport({
    host,
    port,
    secure,
    auth,
    // A password never crosses a network in the clear. A relay on this machine seldom has a certificate.
    requireTLS: auth !== undefined && !isLocal,
    ignoreTLS: isLocal,
    pool: true,
    maxConnections: MAIL_CONNECTIONS,
    // Whether to try again is the caller's decision.
    maxRequeues: 0,
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
}

/** Without the server's own words, which quote the recipient's address. */
export function mailFailureOf(error: unknown): { code: string; status?: number } {
  const { responseCode } = error as { responseCode?: number };
  return { code: codeOf(error) ?? 'EUNKNOWN', ...(responseCode && { status: responseCode }) };
}
