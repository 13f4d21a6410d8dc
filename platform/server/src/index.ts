export { createSite } from './create-site';
export { folderInbox } from './inbox/inbox';
export { inboxPath } from './inbox/inbox-routes';
export { listen, type Listener } from './listen';
export { isLoopback } from './loopback';
export type { SendMail } from './mail/mail';
export { smtpSender } from './mail/smtp-sender';
export { startWorker } from './mail/worker';
export type { SiteOptions } from './site-options';
