import { html, raw } from 'hono/html';
import { createHash } from 'node:crypto';
import { linkPattern, type ReceivedMail } from './inbox';

// The inbox must work when no release does, so it carries its own few styles.
const styles = `
  body { max-width: 46rem; margin: 0 auto; padding: 1.5rem 1rem; background: #faf7f1; color: #1c2420; font: 1rem/1.55 system-ui, sans-serif; }
  a { color: #0f5138; }
  article { margin: 1rem 0; padding: 1rem 1.25rem; border: 1px solid #e2dccf; border-radius: 0.75rem; background: #fff; }
  h2 { margin: 0; font-size: 1.125rem; }
  small { color: #566059; }
  article p { white-space: pre-wrap; overflow-wrap: anywhere; }
`;

const stylesHash = createHash('sha256').update(styles).digest('base64');
export const inboxPolicy = `default-src 'none'; img-src data:; style-src 'sha256-${stylesHash}'; frame-ancestors 'none'`;

/** Splitting on a pattern with a group leaves its matches at the odd places. */
const withLinks = (text: string) =>
  text
    .split(linkPattern)
    .map((part, index) => (index % 2 ? html`<a href="${part}">${part}</a>` : part));

const renderMail = ({ to, subject, text, receivedAt }: ReceivedMail) =>
  html`<article>
    <h2>${subject}</h2>
    <small>To ${to}, ${new Date(receivedAt).toUTCString()}</small>
    <p>${withLinks(text)}</p>
  </article>`;

const wording = {
  mail: ["No mail server is set, so the site's mail arrives here.", 'No mail yet.'],
  sms: ["No SMS key is set, so the site's text messages arrive here.", 'No text messages yet.'],
};

export function renderInbox(mails: ReceivedMail[], channel: keyof typeof wording) {
  const [lead, empty] = wording[channel];
  return html`<!doctype html>
    <html lang="en-GH">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Local inbox</title>
        <link rel="icon" href="data:," />
        ${raw(`<style>${styles}</style>`)}
      </head>
      <body>
        <main>
          <h1>Local inbox</h1>
          <p>${lead} <a href="/">Back to the site</a></p>
          ${mails.length > 0 ? mails.map(renderMail) : html`<p>${empty}</p>`}
        </main>
      </body>
    </html>`;
}
