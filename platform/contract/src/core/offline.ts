/** The shell's offline page. Its HTML is also the app shell that the worker opens every page in. */
export const offlineRoute = '/offline';

/** At the root, because a worker controls only the addresses below its own. */
export const workerPath = '/service-worker.js';

/** The files of a shell release that the server names to a browser that installs the site. */
export const workerFile = 'service-worker.js';
export const appIconSizes = [192, 512] as const;
export const appIconFile = (size: (typeof appIconSizes)[number]) => `app-icon-${size}.png`;

/** The worker leaves a share's form, of `title`, `text` and `photos`, here under its page's path. */
export const sharesCache = 'efie-shared';
export const shareParameter = 'shared';
