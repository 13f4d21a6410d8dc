/** The same for everyone, so that the form does not move when a member is recognised. */
export const typedEmailHint = 'We write here, or to your account’s address if you are logged in.';
