export type { EmbeddedBackend, EmbeddedBackendOptions, GoogleClient } from './backend';
export { sendOrKeep, type Mail } from './auth/mail-delivery';
export { DataFolderInUseError, lockDataFolder } from './folder-lock';
export type { MigrationReport } from './operator-service';
export { startEmbeddedBackend } from './start';
export { projectMigrationsDir } from './database/migrations';
export type { FileStore } from './storage/file-store';
