import type { SiteConfig } from '@efie/contract/core';
import { integrityOf, readDescriptor } from '@efie/release';
import { arkeselBalance, paystackFault, smtpFault } from '@efie/server';
import { openStore } from '../open-store';
import type { Settings } from '../settings';
import { siteConfig } from '../site-config';
import { isPublic } from '../start/exposure';
import { messageOf, type Finding } from './finding';

/** What is asked of the providers, the release store and the public address. None sends or charges anything. */
export function outsideChecks(settings: Settings) {
  const withoutKey = (standIn: string, loss: string, name: string) =>
    isPublic(settings) ? { found: loss, consider: `Set ${name}.` } : { found: standIn };

  return {
    async Mail() {
      const url = settings.SMTP_URL;
      if (!url && !isPublic(settings)) return { found: 'It goes to the local inbox.' };
      if (!url || url === 'off')
        return {
          found: 'None is sent, so nobody can register.',
          change: ['Set SMTP_URL and MAIL_FROM.'],
        };
      const fault = await smtpFault(url);
      return fault
        ? {
            found: fault,
            change: [
              `Check SMTP_URL: its login, and that ${new URL(url).host} is the server and port for ${new URL(url).protocol}//.`,
            ],
          }
        : { found: `${new URL(url).host} accepts the login.` };
    },

    async SMS() {
      const { ARKESEL_URL: url, ARKESEL_API_KEY: key } = settings;
      if (!key)
        return withoutKey('It goes to the local inbox.', 'None is sent.', 'ARKESEL_API_KEY');
      return arkeselBalance({ url, key }).then(
        (left) => ({
          found: `Arkesel has ${left} messages left.`,
          change: left > 0 ? [] : ['Top up.'],
        }),
        (error: unknown) => ({
          found: messageOf(error),
          change: ['Check ARKESEL_API_KEY and ARKESEL_URL.'],
        }),
      );
    },

    async Payments() {
      const { PAYSTACK_URL: url, PAYSTACK_SECRET_KEY: secretKey } = settings;
      if (!secretKey)
        return withoutKey('They are simulated.', 'None is taken.', 'PAYSTACK_SECRET_KEY');
      const fault = await paystackFault({ url, secretKey });
      if (fault) return { found: fault, change: ['Check PAYSTACK_SECRET_KEY and PAYSTACK_URL.'] };
      const isPretend = isPublic(settings) && secretKey.startsWith('sk_test_');
      return {
        found: 'Paystack accepts the key.',
        consider: isPretend ? 'Use a live key: with this one, no money moves.' : undefined,
      };
    },

    async 'Release store'() {
      const store = openStore(settings);
      const apps = Object.entries((await store.readLive()).apps);
      const change =
        apps.length > 0
          ? []
          : ['Check EFIE_DATA_DIR and EFIE_S3_URL. A new site releases its apps when it starts.'];
      for (const [app, { current: release }] of apps) {
        const descriptor = await readDescriptor(store, { app, release });
        let isWhole = Boolean(descriptor);
        for (const [file, hash] of Object.entries(descriptor?.files ?? {})) {
          const content = await store.readFile({ app, release }, file);
          isWhole &&= content !== undefined && integrityOf(content) === hash;
        }
        if (!isWhole)
          change.push(`${app} ${release} is damaged. Run: efie release rollback ${app}`);
      }
      return { found: `${apps.length} apps are live.`, change };
    },

    async 'Public address'() {
      const { siteUrl } = siteConfig(settings, settings.PORT);
      const served = await fetch(`${siteUrl}/config.json`, {
        redirect: 'error',
        signal: AbortSignal.timeout(10_000),
      })
        .then((response) => response.json() as Promise<SiteConfig>)
        .catch(() => undefined);
      if (served?.siteUrl !== siteUrl) {
        return {
          found: `${siteUrl} does not answer as this site.`,
          change: ['Start the site, and check SITE_URL, the proxy, its certificate and DNS.'],
        };
      }
      const isSecure = siteUrl.startsWith('https:');
      const change = [
        isPublic(settings) && !isSecure && 'Serve it over https, and say so in SITE_URL.',
        isSecure &&
          settings.EFIE_TRUSTED_PROXIES.length === 0 &&
          'Set EFIE_TRUSTED_PROXIES, or all visitors share one limit.',
      ].filter((each) => typeof each === 'string');
      return { found: `${siteUrl} answers.`, change };
    },
  } satisfies Record<string, () => Promise<Finding>>;
}
