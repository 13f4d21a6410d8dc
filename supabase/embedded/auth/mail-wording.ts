const wordings = {
  signup: {
    subject: 'Confirm your Efie account',
    opening: 'Welcome to Efie. Confirm your e-mail address to finish creating your account.',
    action: 'Confirm my e-mail address',
  },
  recovery: {
    subject: 'Reset your Efie password',
    opening: 'We received a request to reset the password of your Efie account.',
    action: 'Choose a new password',
  },
  magiclink: {
    subject: 'Your Efie login link',
    opening: 'We received a request to log in to your Efie account without a password.',
    action: 'Log in to Efie',
  },
  email_change: {
    subject: 'Confirm your new e-mail address for Efie',
    opening: 'We received a request to change the e-mail address of your Efie account.',
    action: 'Confirm the change',
  },
};

export type LinkType = keyof typeof wordings;

const notYou = 'If you did not ask for this, you can ignore this message.';

const escapeHtml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

export function linkMail(type: LinkType, link: string, newAddress?: string) {
  const { subject, opening, action } = wordings[type];
  const request = newAddress ? `${opening} The new address is ${newAddress}.` : opening;
  const closing = `The link works once, within an hour. ${notYou}`;
  return {
    subject,
    text: `${request}\n\n${action}:\n${link}\n\n${closing}\n`,
    html: `<div style="max-width:480px;font:16px/1.5 system-ui,sans-serif;color:#1d2521">
  <h1 style="font-size:22px;color:#14532d">${subject}</h1>
  <p>${escapeHtml(request)}</p>
  <p><a href="${escapeHtml(link)}" style="display:inline-block;padding:12px 20px;border-radius:8px;background:#14532d;color:#fff;text-decoration:none">${action}</a></p>
  <p style="font-size:14px;color:#55605a">${closing}</p>
</div>`,
  };
}

export function codeMail(code: string) {
  return {
    subject: 'Your Efie security code',
    text: `Enter this code on Efie to confirm that it is you:\n\n${code}\n\n${notYou}\n`,
  };
}
