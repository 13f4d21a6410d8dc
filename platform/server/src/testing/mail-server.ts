import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

const login = { username: 'efie', password: 'p@ss word' };

/** A real SMTP server on loopback. Set `refusals` by address to have it give that answer. */
export async function startMailServer(port = 0) {
  const received: object[] = [];
  const refusals = new Map<string, { code: number; text: string; atData?: boolean }>();

  function refusalOf(address = '', atData = false) {
    const refusal = refusals.get(address);
    if (!refusal || Boolean(refusal.atData) !== atData) return null;
    return Object.assign(new Error(refusal.text), { responseCode: refusal.code });
  }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _session, done) {
      const isKnown = username === login.username && password === login.password;
      done(isKnown ? null : new Error('Wrong password'), { user: username });
    },
    onRcptTo({ address }, _session, done) {
      done(refusalOf(address));
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((mail) => {
        const refusal = refusalOf(recipients[0], true);
        if (!refusal) received.push({ ...mail, recipients });
        done(refusal);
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
