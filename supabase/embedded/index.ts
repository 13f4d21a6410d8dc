export type { EmbeddedBackend, EmbeddedBackendOptions, GoogleClient } from './backend';
export { sendOrKeep, type Mail } from './auth/mail-delivery';
export { DataFolderInUseError, lockDataFolder } from './folder-lock';
export type { MigrationReport } from './migration-service';
export { startEmbeddedBackend } from './start';
