const worksOnce = 'The link works once, within 24 hours.';

/** A link's kind is its `type` in Supabase's API, and `page` is the one that it opens. */
export const mailKinds = {
  signup: {
    subject: (site: string) => `Confirm your ${site} account`,
    opening: (site: string) =>
      `Welcome to ${site}. Confirm your email address to finish creating your account.`,
    action: 'Confirm my email address',
    closing: worksOnce,
    page: '/confirm-email',
  },
  recovery: {
    subject: (site: string) => `Reset your ${site} password`,
    opening: (site: string) =>
      `We received a request to reset the password of your ${site} account.`,
    action: 'Choose a new password',
    closing: worksOnce,
    page: '/reset-password',
  },
  registered: {
    subject: (site: string) => `You already have an account with ${site}`,
    opening: (site: string) =>
      `${site} received a request to register or confirm this address, but it already has a ` +
      'confirmed account. Log in as before, or reset your password if you have forgotten it.',
    action: 'Reset my password',
    closing: 'Your account and its password have not changed.',
    page: '/forgot-password',
  },
};

export type MailKind = keyof typeof mailKinds;
