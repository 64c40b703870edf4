import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { listen } from '../../runtime/listen';

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;

const PASSWORD = 'p@ss/word';

/** A real SMTP server on loopback, which wants a password. */
export async function startMailServer() {
  const mail = {
    url: '',
    taken: [] as (Email & { recipients: string[] })[],
    /** Used up, one for each recipient: an SMTP status to refuse with, or silence. */
    replies: [] as (number | 'hang')[],
    to: (address: string) => mail.taken.filter(({ recipients }) => recipients.includes(address)),
    stop: () => new Promise<void>((closed) => server.close(closed)),
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 10,
    onAuth: ({ username, password }, _, done) =>
      password === PASSWORD ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _, done) {
      const responseCode = mail.replies.shift();
      if (responseCode === 'hang') return;
      done(responseCode && Object.assign(new Error(`No mail for ${address}`), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mail.taken.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  // A client that gives up resets its connection.
  server.on('error', () => undefined);
  const login = ['club@example.com', PASSWORD].map(encodeURIComponent).join(':');
  mail.url = `smtp://${login}@127.0.0.1:${await listen(server.server, 0)}`;
  return mail;
}

export function headerOf({ headers }: Email, name: string): string | undefined {
  return headers.find(({ key }) => key === name)?.value;
}
