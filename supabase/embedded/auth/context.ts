import type { Exclusively, OwnerDatabase } from '../database/engine';
import type { SendMail } from './mail-delivery';

export interface AuthContext {
  owner: OwnerDatabase;
  exclusively: Exclusively;
  refusedAccounts?: string[];
  siteUrl: string;
  /** Signs the cookie of a known browser. */
  secret: string;
  sendMail?: SendMail;
}
