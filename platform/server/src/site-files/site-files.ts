import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

function siteFile(name: string) {
  const text = readFileSync(new URL(name, import.meta.url), 'utf8');
  const version = createHash('sha256').update(text).digest('hex').slice(0, 8);
  return { text, url: `/_site/${name}?${version}` };
}

/** The server's own two files, for what must work whichever shell is served. */
const files = {
  'preview-banner.css': siteFile('preview-banner.css'),
  'start.js': siteFile('start.js'),
};

export const siteFileUrl = (name: keyof typeof files) => files[name].url;

export function siteFileRoutes() {
  const routes = new Hono();
  for (const [name, { text }] of Object.entries(files)) {
    routes.get(`/_site/${name}`, (context) =>
      context.body(text, 200, {
        'Content-Type': getMimeType(name) ?? 'text/plain',
        'Cache-Control': 'public, max-age=31536000, immutable',
      }),
    );
  }
  return routes;
}
