import type { Descriptor } from './descriptor';

/** The shell's page that asks before a preview starts. */
export const previewRoute = '/preview/:app/:release';

/** The link to share. Opening it changes nothing until someone with the app's rights confirms. */
export function previewLink({ app, release }: Pick<Descriptor, 'app' | 'release'>) {
  return `/preview/${encodeURIComponent(app)}/${encodeURIComponent(release)}`;
}

/** Before `/<app>/<release>`, with a user's access token: GET asks if they may, and POST starts. */
export const previewPath = '/_preview';

/** A form posts here to go back to the live site. */
export const endPreviewPath = '/_preview/end';
