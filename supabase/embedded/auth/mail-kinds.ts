const worksOnce = 'The link works once, within 24 hours.';

/** A link's kind is its `type` in Supabase's API. `page` is where it leads unless told otherwise. */
export const mailKinds = {
  signup: {
    subject: 'Confirm your Efie account',
    opening: 'Welcome to Efie. Confirm your email address to finish creating your account.',
    action: 'Confirm my email address',
    closing: worksOnce,
    page: '/confirm-email',
  },
  recovery: {
    subject: 'Reset your Efie password',
    opening: 'We received a request to reset the password of your Efie account.',
    action: 'Choose a new password',
    closing: worksOnce,
    page: '/reset-password',
  },
  registered: {
    subject: 'You already have an Efie account',
    opening:
      'We received a request to register or confirm this address, but it already has a confirmed ' +
      'account. Log in as before, or reset your password if you have forgotten it.',
    action: 'Reset my password',
    closing: 'Your account and its password have not changed.',
    page: '/forgot-password',
  },
};

export type MailKind = keyof typeof mailKinds;
