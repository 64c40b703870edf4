import { z } from 'zod';

export interface MailSettings {
  host: string;
  port: number;
  /** TLS from the first byte. Otherwise it is asked for with STARTTLS. */
  secure: boolean;
  auth?: { user: string; pass: string };
  /** The address that mail comes from. */
  from: string;
  /** What the links in mail begin with. */
  origin: string;
}

export const mailSchema = z.object({
  SHUFFLEUP_SMTP_URL: z
    .string()
    .refine(
      (text) => serverOf(text) !== null,
      'must look like smtps://user:password@smtp.example.com or smtp://127.0.0.1:25, with any ' +
        'special character in the user or password percent-encoded',
    )
    .optional(),
  SHUFFLEUP_MAIL_FROM: z.email('must be an address such as poker@example.com').optional(),
});

type Values = z.infer<typeof mailSchema> & { SHUFFLEUP_URL?: URL };

/** What is wrong between settings that are each right by themselves. */
export function mailProblems(values: Values): string[] {
  if (values.SHUFFLEUP_SMTP_URL === undefined) {
    return values.SHUFFLEUP_MAIL_FROM
      ? ['SHUFFLEUP_SMTP_URL is missing. Since SHUFFLEUP_MAIL_FROM is set, it must be too.']
      : [];
  }
  // A password reset link must never take its host from the request that asked for it.
  return values.SHUFFLEUP_URL
    ? []
    : ['SHUFFLEUP_SMTP_URL needs SHUFFLEUP_URL, the address that the links in an email lead to.'];
}

export function mailSettingsOf(values: Values): MailSettings | undefined {
  const server = values.SHUFFLEUP_SMTP_URL && serverOf(values.SHUFFLEUP_SMTP_URL);
  if (!server || !values.SHUFFLEUP_URL) return undefined;
  const { origin, hostname } = values.SHUFFLEUP_URL;
  const ownAddress = z.email().safeParse(server.auth?.user).data;
  return {
    ...server,
    from: values.SHUFFLEUP_MAIL_FROM ?? ownAddress ?? `shuffleup@${hostname}`,
    origin,
  };
}

function serverOf(text: string): Omit<MailSettings, 'from' | 'origin'> | null {
  try {
    const url = new URL(text);
    // A stray slash or hash in a password would otherwise turn the user's name into the host.
    const isBare = ['', '/'].includes(url.pathname + url.search + url.hash);
    if (!['smtp:', 'smtps:'].includes(url.protocol) || !url.hostname || !isBare) return null;
    const secure = url.protocol === 'smtps:';
    const user = decodeURIComponent(url.username);
    return {
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port: Number(url.port || (secure ? 465 : 587)),
      secure,
      ...(user && { auth: { user, pass: decodeURIComponent(url.password) } }),
    };
  } catch {
    return null;
  }
}
