import type { Exclusively, OwnerDatabase } from '../database/engine';
import type { SendMail } from './mail-delivery';

export interface AuthContext {
  owner: OwnerDatabase;
  exclusively: Exclusively;
  refusedAccounts?: string[];
  siteUrl: string;
  siteName: string;
  /** Signs the cookie of a known browser, and hides whom a limit counts. */
  secret: string;
  sendMail?: SendMail;
}
