import { mailKinds, type MailKind } from './mail-kinds';

const notYou = 'If you did not ask for this, you can ignore this message.';

/** Nothing in it comes from the request: anyone can ask for mail to anyone's address. */
export function accountMailWording(kind: MailKind, link: string) {
  const { subject, opening, action, closing } = mailKinds[kind];
  return {
    subject,
    text: `${opening}\n\n${action}:\n${link}\n\n${closing} ${notYou}\n`,
    html: `<div style="max-width:480px;font:16px/1.5 system-ui,sans-serif;color:#1d2521">
  <h1 style="font-size:22px;color:#14532d">${subject}</h1>
  <p>${opening}</p>
  <p><a href="${link.replaceAll('&', '&amp;')}" style="display:inline-block;padding:12px 20px;border-radius:8px;background:#14532d;color:#fff;text-decoration:none">${action}</a></p>
  <p style="font-size:14px;color:#55605a">${closing} ${notYou}</p>
</div>`,
  };
}
