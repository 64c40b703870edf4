import type { MailSettings } from '../../runtime/messages/mail-settings';
import { mailFailureOf, openMailer } from '../../runtime/messages/mailer';

/** Past this many that the mail server has not taken, a new one is not kept. */
const MAX_UNSENT = 200;

interface AuthEmail {
  to: string;
  subject: string;
  text?: string;
  html?: string;
}

export interface AuthMail {
  send(email: AuthEmail): Promise<void>;
  close(): void;
}

/**
 * Lite's email driver. Its own would print addresses and reset codes. Lite answers one request at a
 * time, so this one never makes it wait for the mail server.
 */
export async function openAuthMail(settings: MailSettings | undefined): Promise<AuthMail> {
  const mailer = settings && (await openMailer(settings));
  let unsent = 0;

  function sendLater({ to, subject, text, html }: AuthEmail): void {
    if (!mailer) return;
    if (unsent >= MAX_UNSENT) return console.error('An email was not sent: too many are waiting');
    unsent++;
    void mailer
      .sendMail({ from: settings.from, to: { name: '', address: to }, subject, text, html })
      .catch((error: unknown) => {
        console.error(`An email was not sent: ${JSON.stringify(mailFailureOf(error))}`);
      })
      .finally(() => unsent--);
  }

  return { send: (email) => Promise.resolve(sendLater(email)), close: () => mailer?.close() };
}
