import {
  createClient,
  type EmailOtpType,
  type WebSocketLikeConstructor,
} from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import type { Database } from '../types/database';
import { checkingFetch } from './answers/checking-fetch';
import type { BackendAddress } from './backend-process';
import type { Control, PlannedRequest } from './control';
import { mailHelpers } from './mail-helpers';

type Result<Name extends keyof Control> = Awaited<ReturnType<Control[Name]>>;

export const uniqueEmail = () => `user-${randomUUID()}@example.com`;

const newCredentials = () => ({ email: uniqueEmail(), password: `password-${randomUUID()}` });
type Credentials = ReturnType<typeof newCredentials>;
type Registration = { metadata?: Record<string, unknown> };

export function linkIn(mail?: { text: string }) {
  const link = mail?.text.match(/https?:\/\/\S+/)?.[0];
  if (!link) throw new Error('There is no mail with a link in it.');
  return link;
}

/** What a link's page gives `verifyOtp` when its button is pressed. */
export function fieldsOf(link: string) {
  const query = new URL(link).searchParams;
  return { token_hash: query.get('token_hash') ?? '', type: query.get('type') as EmailOtpType };
}

/** The test helpers for the backend at an address. */
export function connectTo(address: BackendAddress) {
  const { url, publishableKey, secretKey } = address;

  async function control<Name extends keyof Control>(
    name: Name,
    ...parameters: Parameters<Control[Name]>
  ) {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'x-test-control': secretKey },
      body: JSON.stringify([name, ...parameters]),
    });
    const { result, error } = (await response.json()) as { result: Result<Name>; error?: Error };
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  }

  const clientWith = (key: string) =>
    createClient<Database>(url, key, {
      auth: { persistSession: false, autoRefreshToken: false, flowType: 'implicit' },
      global: { fetch: checkingFetch },
      // Node 20 has no WebSocket of its own.
      realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
    });

  const ownerQuery = async <Row>(sql: string, parameters: unknown[] = []) =>
    (await control('query', sql, parameters)) as Row[];

  async function logIn(credentials: Credentials, client = clientWith(publishableKey)) {
    const { data, error } = await client.auth.signInWithPassword(credentials);
    if (error) throw error;
    return { id: data.user.id, ...credentials, client };
  }

  /** For a test that is not about registering. A cheap hash makes it several times quicker. */
  async function confirmedUser({ metadata }: Registration = {}) {
    const credentials = newCredentials();
    await control('createConfirmedUser', { ...credentials, metadata, hashCost: 4 });
    return logIn(credentials);
  }

  async function signedUpUser({ metadata }: Registration = {}) {
    const credentials = newCredentials();
    const client = clientWith(publishableKey);
    const key = { registration_key: randomUUID() };
    const options = { data: { ...metadata, ...key } };
    const signUp = await client.auth.signUp({ ...credentials, options });
    if (signUp.error) throw signUp.error;

    const [confirmation] = await control('mailsTo', credentials.email);
    await client.auth.verifyOtp(fieldsOf(linkIn(confirmation)));
    await client.rpc('keep_registered_password', key);
    return logIn(credentials, client);
  }

  return {
    ...address,
    anonymousClient: () => clientWith(publishableKey),
    serviceClient: () => clientWith(secretKey),
    confirmedUser,
    signedUpUser,
    mailsTo: (email: string) => control('mailsTo', email),
    ownerQuery,
    ...mailHelpers(ownerQuery),
    /** For a script that changes only rows, after which the API need not read the schema again. */
    ownerReset: (script: string) => ownerQuery(`do $$ begin ${script}; end $$`),
    ownerExecute: (script: string) => control('execute', script),
    createConfirmedUser: (...user: Parameters<Control['createConfirmedUser']>) =>
      control('createConfirmedUser', ...user),
    /** Adds the sample catalogue, whose accounts get this password. */
    seedSamples: (password: string) => control('seedSamples', password),
    fetchInOneTick: (requests: PlannedRequest[]) => control('fetchInOneTick', requests),
  };
}
