/** The same for everyone, so that the form does not move when a member is recognised. */
export const typedEmailHint =
  'Shown to them. If you are logged in, our emails go to your account’s address.';
