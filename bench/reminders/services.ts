/** A push service and a mail server on loopback, which take everything and count it. */

import { createServer } from 'node:http';
import { SMTPServer } from 'smtp-server';
import { listen, LOOPBACK } from '../../runtime/listen';
import type { Teardown } from '../../runtime/teardown';

export interface Services {
  pushUrl: string;
  smtpUrl: string;
  /** Each device's path and each mailbox, for every message that came. */
  received: string[];
}

export async function startServices(teardown: Teardown): Promise<Services> {
  const received: string[] = [];
  const push = createServer((request, response) => {
    request.resume().on('end', () => {
      received.push(request.url ?? '');
      response.writeHead(201).end();
    });
  });
  const mail = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      stream.resume().on('end', () => {
        received.push(...envelope.rcptTo.map(({ address }) => address));
        done();
      });
    },
  });
  const [pushPort, mailPort] = [await listen(push, 0), await listen(mail.server, 0)];
  teardown.add(() => push.close().closeAllConnections());
  teardown.add(() => new Promise<void>((closed) => mail.close(() => closed())));
  return {
    pushUrl: `http://${LOOPBACK}:${pushPort}`,
    smtpUrl: `smtp://${LOOPBACK}:${mailPort}`,
    received,
  };
}
