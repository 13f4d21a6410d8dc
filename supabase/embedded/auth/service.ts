import type { OwnerDatabase } from '../database/engine';
import type { Service } from '../gateway';
import type { Handler } from '../handler';
import { deliverMail, type SendMail } from './mail-delivery';
import { throttleSignIn } from './sign-in-throttle';
import { redirectToSiteOnly } from './site-redirects';
import { hideUnconfirmedAccounts } from './unconfirmed-accounts';

interface AuthOptions {
  owner: OwnerDatabase;
  siteUrl: string;
  sendMail?: SendMail;
}

export function authService(lite: Handler, { owner, siteUrl, sendMail }: AuthOptions): Service {
  const mailing = redirectToSiteOnly(deliverMail(lite, sendMail), siteUrl);
  return {
    prefix: '/auth/v1/',
    maximumBodyBytes: 64 * 1024,
    handle: throttleSignIn(hideUnconfirmedAccounts(mailing, owner)),
  };
}
