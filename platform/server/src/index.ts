export { createSite } from './create-site';
export { folderInbox, type Inbox } from './inbox/inbox';
export { inboxPath } from './inbox/inbox-routes';
export { listen, type Listener } from './listen';
export { isLoopback } from './loopback';
export { registryReader } from './registry-reader';
export type { SiteOptions } from './site-options';
