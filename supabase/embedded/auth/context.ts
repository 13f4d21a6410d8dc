import type { OwnerDatabase } from '../database/engine';
import type { SendMail } from './mail-delivery';

export interface AuthContext {
  owner: OwnerDatabase;
  siteUrl: string;
  /** Signs the cookie of a known browser. */
  secret: string;
  sendMail?: SendMail;
}
