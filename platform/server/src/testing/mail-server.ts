import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

const login = { username: 'efie', password: 'p@ss word' };

/** A real SMTP server on loopback. Set `refusals` by address to have it answer with that code. */
export async function startMailServer(port = 0) {
  const received: object[] = [];
  const refusals = new Map<string, number>();

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _session, done) {
      const isKnown = username === login.username && password === login.password;
      done(isKnown ? null : new Error('Wrong password'), { user: username });
    },
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.get(address);
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : null);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((mail) => {
        received.push({ ...mail, recipients });
        done();
      }, done);
    },
  });
  const listener = server.listen(port, '127.0.0.1');
  await once(listener, 'listening');
  const { port: boundPort } = listener.address() as AddressInfo;

  return {
    port: boundPort,
    url: `smtp://${login.username}:${encodeURIComponent(login.password)}@127.0.0.1:${boundPort}`,
    received,
    refusals,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
