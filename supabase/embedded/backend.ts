import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { NewUser } from './auth/confirmed-user';
import type { SendMail } from './auth/mail-delivery';
import type { Engine, Exclusively, OwnerDatabase } from './database/engine';
import type { FileStore } from './storage/file-store';

export interface GoogleClient {
  clientId: string;
  clientSecret: string;
}

export interface EmbeddedBackendOptions {
  /** The backend's own folder: database, stored files and keys. */
  dataDir: string;
  /** A PostgreSQL server to use in place of PGlite. The folder then holds only stored files. */
  databaseUrl?: string;
  /** Holds the stored files in place of the folder, whose own are copied to it once. */
  uploads?: FileStore;
  /** The public origin, which serves both the site and the API. */
  siteUrl: string;
  /** What account mail calls the site. */
  siteName?: string;
  migrationsDir?: string;
  /** False leaves new migrations unapplied until the migration service is asked. */
  migrateOnStart?: boolean;
  /** Without it, a request that has to send mail fails. */
  sendMail?: SendMail;
  /** Without it, signing in with Google is refused. */
  google?: GoogleClient;
  /** The addresses of accounts that may not sign in. */
  refusedAccounts?: string[];
  onProgress?: (message: string) => void;
}

export interface EmbeddedBackend {
  publishableKey: string;
  secretKey: string;
  handles(pathname: string): boolean;
  fetch(request: Request, peerAddress?: string): Promise<Response>;
  databaseState?: Engine['state'];
  /** Serves realtime, and destroys the socket for any other path. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  database: OwnerDatabase;
  exclusively: Exclusively;
  /** Sends no mail, and gives the new user's id. */
  createConfirmedUser(user: NewUser): Promise<string>;
  close(): Promise<void>;
}
