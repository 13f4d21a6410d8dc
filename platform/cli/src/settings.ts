import { isAddressRange } from '@efie/server/addresses';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import { OperatorError } from './operator-error';
import { roleOfKey } from './supabase-keys';

const isWebAddress = (text: string) => /^https?:\/\/[^\s;,']+$/.test(text) && URL.canParse(text);
const isOrigin = (text: string) =>
  isWebAddress(text) && new URL(text).href === `${new URL(text).origin}/`;
const list = (text: string) => (text === 'off' ? [] : text.split(',').map((item) => item.trim()));
const origin = z
  .string()
  .refine(isOrigin)
  .transform((text) => new URL(text).origin);
const isSmtpAddress = (text: string) =>
  /^smtps?:\/\/[^\s#]+$/.test(text) && URL.canParse(text) && new URL(text).pathname.length <= 1;
const isBucketAddress = (text: string) =>
  /^https?:\/\/[^\s/?#@]+(\/[\w.-]+)?\/?$/.test(text) && URL.canParse(text);
const databaseUrl = z
  .string()
  .refine((text) => /^postgres(ql)?:\/\/[^\s#]+$/.test(text) && URL.canParse(text));
const sender = z
  .string()
  .transform((text) => {
    const [, name = '', address = text] = /^"?([^"<>\p{Cc}]*?)"? *<(.*)>$/u.exec(text) ?? [];
    return { name, address };
  })
  .pipe(z.object({ name: z.string(), address: z.email() }));

/** Each setting's description finishes the sentence "NAME must be …", and is its help as well. */
const schema = z.object({
  PORT: z
    .string()
    .regex(/^\d+$/)
    .transform(Number)
    .pipe(z.number().max(65535))
    .default(3000)
    .describe('a port number up to 65535'),
  HOST: z
    .string()
    .refine((host) => isIP(host) > 0 || host === 'localhost')
    .default('127.0.0.1')
    .describe('an IP address to listen on, or localhost'),
  SITE_URL: origin
    .optional()
    .describe('the public address without a path, such as https://example.com'),
  EFIE_TRUSTED_PROXIES: z
    .string()
    .default('off')
    .transform(list)
    .pipe(z.array(z.string().refine(isAddressRange)))
    .describe("your proxies' addresses or ranges, such as 127.0.0.1,10.0.0.0/8, or off"),
  EFIE_LOG: z
    .enum(['requests', 'problems'])
    .optional()
    .describe('requests, to log each one, or problems'),
  EFIE_METRICS_TOKEN: z
    .string()
    .regex(/^[\w.~+/-]{16,}=*$/)
    .optional()
    .describe('16 or more letters and digits, which open /metrics'),
  DATABASE_URL: databaseUrl
    .optional()
    .describe('a PostgreSQL database with PostGIS, such as postgres://user:password@host/efie'),
  SUPABASE_URL: origin
    .optional()
    .describe("a Supabase project's address without a path, such as https://api.example.com"),
  SUPABASE_PUBLISHABLE_KEY: z
    .string()
    .refine((key) => roleOfKey(key) === 'anon')
    .optional()
    .describe("the project's publishable or anon key, which every visitor is given"),
  SUPABASE_SECRET_KEY: z
    .string()
    .refine((key) => roleOfKey(key) === 'service_role')
    .optional()
    .describe("the project's secret or service_role key"),
  SUPABASE_DB_URL: databaseUrl
    .optional()
    .describe("the project's database connection string, which only efie move uses"),
  SMTP_URL: z
    .string()
    .refine((url) => url === 'off' || isSmtpAddress(url))
    .optional()
    .describe("off, or a mail server's address, such as smtps://user:password@smtp.example.com"),
  MAIL_FROM: sender
    .optional()
    .describe('the sender of mail when SMTP_URL is set, such as Efie <hello@example.com>'),
  ARKESEL_API_KEY: z
    .string()
    .regex(/^[!-~]+$/)
    .optional()
    .describe('an Arkesel key, to send text messages'),
  ARKESEL_SENDER: z
    .string()
    .regex(/^[\w .-]{1,11}$/)
    .default('Efie')
    .describe('a sender name that Arkesel has approved, of up to 11 characters'),
  ARKESEL_URL: origin
    .default('https://sms.arkesel.com')
    .describe("Arkesel's address without a path"),
  EFIE_SMS_PER_DAY: z
    .string()
    .regex(/^\d{1,6}$/)
    .transform(Number)
    .default(500)
    .describe('the most text messages in 24 hours, up to 999999'),
  EFIE_SMS_HOURS: z
    .string()
    .regex(/^\d+-\d+$/)
    .transform((text) => text.split('-').map(Number))
    .pipe(z.tuple([z.number(), z.number().max(24)]).refine(([from, until]) => from < until))
    .default([7, 21])
    .describe('the hours when notices go by text message, in Ghana time, such as 7-21'),
  PAYSTACK_SECRET_KEY: z
    .string()
    .regex(/^(?!pk_)[!-~]+$/)
    .optional()
    .describe("Paystack's secret key, to take real payments"),
  PAYSTACK_URL: origin
    .default('https://api.paystack.co')
    .describe("Paystack's address without a path"),
  EFIE_DATA_DIR: z
    .string()
    .default('.data')
    .transform((path) => resolve(path))
    .describe('the folder for all state'),
  EFIE_S3_URL: z
    .string()
    .refine(isBucketAddress)
    .optional()
    .describe("a bucket's address, for releases and uploads, such as https://s3.example.com/efie"),
  EFIE_S3_REGION: z
    .string()
    .regex(/^[\w-]+$/)
    .default('us-east-1')
    .describe("the bucket's region, such as eu-west-1"),
  EFIE_S3_KEY_ID: z
    .string()
    .regex(/^[!-~]+$/)
    .optional()
    .describe("the id of the bucket's access key, set together with EFIE_S3_URL"),
  EFIE_S3_SECRET: z
    .string()
    .optional()
    .describe("the secret of the bucket's access key, set together with EFIE_S3_URL"),
  EFIE_DEMO_PASSWORD: z
    .string()
    .min(8)
    .max(72)
    .optional()
    .describe('8 to 72 characters, for the sample accounts'),
  EFIE_GOOGLE_CLIENT_ID: z
    .string()
    .regex(/^[\w.-]+$/)
    .optional()
    .describe("the id of a Google OAuth client, set together with the client's secret"),
  EFIE_GOOGLE_SECRET: z
    .string()
    .optional()
    .describe("the secret of a Google OAuth client, set together with the client's id"),
  EFIE_SITE_NAME: z.string().max(40).default('Efie').describe('a name of up to 40 characters'),
  EFIE_PHONE: z
    .string()
    .regex(/^\+[1-9]\d{7,14}$/)
    .default('+233300000000')
    .describe('a phone number such as +233301234567'),
  EFIE_EMAIL: z.email().default('hello@example.com').describe('an e-mail address'),
  EFIE_ADDRESS: z
    .string()
    .max(200)
    .default('Accra, Ghana')
    .describe('an office address of up to 200 characters'),
  EFIE_MAP_TILES: z
    .string()
    .refine((url) => url === 'off' || (isWebAddress(url) && /{z}.*{[xy]}.*{[xy]}/.test(url)))
    .default('https://tile.openstreetmap.org/{z}/{x}/{y}.png')
    .describe('a tile address with {z}, {x} and {y}, or off'),
  EFIE_MAP_ATTRIBUTION: z
    .string()
    .default('© OpenStreetMap contributors')
    .describe("the tiles' credit, as plain text"),
  EFIE_VIDEO_ORIGINS: z
    .string()
    .default('https://www.youtube-nocookie.com,https://player.vimeo.com')
    .transform(list)
    .pipe(z.array(origin))
    .describe('origins separated by commas, or off'),
  EFIE_CHAT_SCRIPT: z
    .string()
    .refine(isWebAddress)
    .transform((text) => new URL(text))
    .optional()
    .describe("the address of a live chat widget's script"),
  EFIE_CHAT_ORIGINS: z
    .string()
    .default('off')
    .transform(list)
    .pipe(z.array(origin))
    .describe('the other origins that the chat widget uses, separated by commas, or off'),
});

export type Settings = z.infer<typeof schema>;

const secrets: string[] = [
  'DATABASE_URL',
  'SUPABASE_URL',
  // A secret key that is put here by mistake is refused, and must not be repeated.
  'SUPABASE_PUBLISHABLE_KEY',
  'SUPABASE_SECRET_KEY',
  'SUPABASE_DB_URL',
  'EFIE_S3_SECRET',
  'EFIE_S3_URL',
  'EFIE_DEMO_PASSWORD',
  'EFIE_GOOGLE_SECRET',
  'SMTP_URL',
  'ARKESEL_API_KEY',
  'PAYSTACK_SECRET_KEY',
  'EFIE_METRICS_TOKEN',
];

/** The first of each pair is no use without the second. */
const companions = [
  ['SUPABASE_URL', 'SUPABASE_PUBLISHABLE_KEY'],
  ['SUPABASE_URL', 'SUPABASE_SECRET_KEY'],
  ['SUPABASE_SECRET_KEY', 'SUPABASE_URL'],
  ['SMTP_URL', 'MAIL_FROM'],
  ['EFIE_S3_URL', 'EFIE_S3_KEY_ID'],
  ['EFIE_S3_URL', 'EFIE_S3_SECRET'],
  ['EFIE_S3_KEY_ID', 'EFIE_S3_URL'],
  ['EFIE_GOOGLE_CLIENT_ID', 'EFIE_GOOGLE_SECRET'],
  ['EFIE_GOOGLE_SECRET', 'EFIE_GOOGLE_CLIENT_ID'],
] as const;

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  // `PORT= npm start` means "not set".
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
  if (given.DATABASE_URL && given.SUPABASE_URL) {
    throw new OperatorError('Set DATABASE_URL or SUPABASE_URL, not both.');
  }
  const { data, error } = schema.safeParse(given);
  // Supabase keeps the Google client's secret itself.
  const lacks = (name: string) =>
    !given[name] &&
    !(given.SUPABASE_URL && name === 'EFIE_GOOGLE_SECRET') &&
    !(given.SMTP_URL === 'off' && name === 'MAIL_FROM');
  const missing = companions.find(([first, second]) => given[first] && lacks(second))?.[1];
  if (data && !missing) return data;

  const name = (error?.issues[0]?.path[0] ?? missing) as keyof Settings;
  const value = JSON.stringify(given[name]) ?? 'not set';
  const actual = secrets.includes(name) ? '' : `, but it is ${value}`;
  throw new OperatorError(`${name} must be ${schema.shape[name].description}${actual}.`);
}

/** What no log may hold. */
export function secretValues(settings: Settings) {
  const passwords = [settings.DATABASE_URL, settings.SUPABASE_DB_URL, settings.SMTP_URL].map(
    (url) => url && url !== 'off' && new URL(url).password,
  );
  const { SUPABASE_SECRET_KEY, EFIE_S3_SECRET, EFIE_GOOGLE_SECRET, EFIE_DEMO_PASSWORD } = settings;
  return [SUPABASE_SECRET_KEY, EFIE_S3_SECRET, EFIE_GOOGLE_SECRET, EFIE_DEMO_PASSWORD]
    .concat(settings.ARKESEL_API_KEY, settings.PAYSTACK_SECRET_KEY, settings.EFIE_METRICS_TOKEN)
    .concat(passwords.flatMap((password) => (password ? [password, unescape(password)] : [])))
    .filter((value): value is string => Boolean(value));
}

export const settingsHelp = [
  '\nSettings, from the environment:',
  ...Object.entries(schema.shape).map(
    ([name, { description }]) => `  ${name.padEnd(26)}${description}`,
  ),
].join('\n');
