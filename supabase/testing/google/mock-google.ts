import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const googleClient = { clientId: 'mock-client', clientSecret: 'mock-secret' };

export interface GoogleAccount {
  email: string;
  name?: string;
  email_verified?: boolean;
}

/** Stands in for Google on loopback: it trades each code, once, for a signed identity token. */
export async function startMockGoogle() {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const accountsByCode = new Map<string, GoogleAccount>();

  async function redeem(form: URLSearchParams) {
    const code = form.get('code') ?? '';
    const account = accountsByCode.get(code);
    accountsByCode.delete(code);
    if (!account || form.get('client_secret') !== googleClient.clientSecret) return undefined;

    const identity = await new SignJWT({ email_verified: true, ...account })
      .setProtectedHeader({ alg: 'RS256' })
      .setIssuer('https://accounts.google.com')
      .setAudience(googleClient.clientId)
      .setSubject(account.email)
      .setExpirationTime('1h')
      .sign(privateKey);
    return { access_token: randomUUID(), token_type: 'Bearer', id_token: identity };
  }

  const keys = { keys: [await exportJWK(publicKey)] };
  const server = createServer((request, response) => {
    void text(request).then(async (body) => {
      const answer = request.url === '/token' ? await redeem(new URLSearchParams(body)) : keys;
      response.writeHead(answer ? 200 : 400, { 'content-type': 'application/json' });
      response.end(JSON.stringify(answer ?? { error: 'invalid_grant' }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Where the consent screen sends a visitor who picks this account, or picks none and cancels. */
  function consent(consentScreen: string, account?: GoogleAccount) {
    const asked = new URL(consentScreen).searchParams;
    const code = randomUUID();
    if (account) accountsByCode.set(code, account);
    const answer = new URLSearchParams(account ? { code } : { error: 'access_denied' });
    answer.set('state', asked.get('state') ?? '');
    return `${asked.get('redirect_uri')}?${answer.toString()}`;
  }

  return {
    url,
    consent,
    /** The environment of a site that uses this mock. */
    settings: {
      EFIE_GOOGLE_CLIENT_ID: googleClient.clientId,
      EFIE_GOOGLE_SECRET: googleClient.clientSecret,
      MOCK_GOOGLE_URL: url,
      NODE_OPTIONS: `--import ${new URL('reroute.js', import.meta.url).href}`,
    },
    stop: () => server.close().closeAllConnections(),
  };
}
