import { mailKinds, type MailKind } from './mail-kinds';

const notYou = 'If you did not ask for this, you can ignore this message.';

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Nothing in it comes from the request: anyone can ask for mail to anyone's address. */
export function accountMailWording(kind: MailKind, siteName: string, link: string) {
  const { action, closing } = mailKinds[kind];
  const subject = mailKinds[kind].subject(siteName);
  const opening = mailKinds[kind].opening(siteName);
  return {
    subject,
    text: `${opening}\n\n${action}:\n${link}\n\n${closing} ${notYou}\n`,
    html: `<div style="max-width:480px;font:16px/1.5 system-ui,sans-serif;color:#1d2521">
  <h1 style="font-size:22px;color:#14532d">${escaped(subject)}</h1>
  <p>${escaped(opening)}</p>
  <p><a href="${escaped(link)}" style="display:inline-block;padding:12px 20px;border-radius:8px;background:#14532d;color:#fff;text-decoration:none">${action}</a></p>
  <p style="font-size:14px;color:#55605a">${closing} ${notYou}</p>
</div>`,
  };
}
