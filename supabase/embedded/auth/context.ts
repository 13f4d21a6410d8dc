import type { Exclusively, OwnerDatabase } from '../database/engine';
import type { MailAllowance } from './mail-allowance';
import type { SendMail } from './mail-delivery';

export interface AuthContext {
  owner: OwnerDatabase;
  exclusively: Exclusively;
  refusedAccounts?: string[];
  siteUrl: string;
  siteName: string;
  /** Signs the cookie of a known browser. */
  secret: string;
  sendMail?: SendMail;
  takeAllowance: MailAllowance;
}
