import type { Registry, SiteConfig } from '@efie/contract/core';
import type { Database } from '@efie/supabase/types';
import { expect } from '@playwright/test';
import { createClient, type WebSocketLikeConstructor } from '@supabase/supabase-js';
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';

interface Mail {
  to: string;
  subject: string;
  text: string;
  links: string[];
}

export const uniqueEmail = () => `visitor-${randomUUID()}@example.com`;

export const tokenHashIn = (link: string) => new URL(link).searchParams.get('token_hash') ?? '';

/** What a test does to a running site from outside the browser, through its public addresses. */
export function siteClient(url: string) {
  async function read<Body>(path: string) {
    const response = await fetch(new URL(path, url));
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return (await response.json()) as Body;
  }

  /** Newest first. */
  const mailsTo = async (address: string) =>
    (await read<Mail[]>('/_mail.json')).filter(({ to }) => to === address);

  /** Waits for mail to the address, and gives the first link of the newest. */
  async function mailedLink(address: string) {
    const newestLink = async () => (await mailsTo(address))[0]?.links[0] ?? '';
    await expect.poll(newestLink, `a mail with a link to ${address}`).not.toBe('');
    return newestLink();
  }

  /** Waits for a text message to the number that matches, and gives the newest. */
  async function textTo(phone: string, words: RegExp) {
    const newest = async () =>
      (await read<Mail[]>('/_sms.json')).find(({ to, text }) => to === phone && words.test(text));
    await expect.poll(newest, `a text message to ${phone}`).toBeDefined();
    return (await newest()) as Mail;
  }

  /** A client that is not signed in. */
  async function supabase() {
    const { supabaseUrl, supabaseKey } = await read<SiteConfig>('/config.json');
    return createClient<Database>(supabaseUrl, supabaseKey, {
      auth: { persistSession: false, autoRefreshToken: false },
      // Node 20 has no WebSocket of its own.
      realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
    });
  }

  /** Registers an account and confirms it by its mail. Its `client` is signed in. */
  async function confirmedUser(
    metadata: Record<string, unknown> = { full_name: 'Sample Visitor' },
  ) {
    const credentials = { email: uniqueEmail(), password: `Password-1-${randomUUID()}` };
    const client = await supabase();
    const key = { registration_key: randomUUID() };
    const options = { data: { ...metadata, ...key } };
    const signUp = await client.auth.signUp({ ...credentials, options });
    if (signUp.error) throw signUp.error;

    const token_hash = tokenHashIn(await mailedLink(credentials.email));
    await client.auth.verifyOtp({ token_hash, type: 'signup' });
    await client.rpc('keep_registered_password', key);
    const { data, error } = await client.auth.signInWithPassword(credentials);
    if (error) throw error;
    return { id: data.user.id, ...credentials, client };
  }

  const registry = () => read<Registry>('/registry.json');
  return { url, registry, mailsTo, mailedLink, textTo, supabase, confirmedUser };
}

export type Site = ReturnType<typeof siteClient>;
