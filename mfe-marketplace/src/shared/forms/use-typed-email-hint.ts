import { useAuth } from '@efie/contract';

/** A member is written to at their account's address, whichever they type for the other side. */
export function useTypedEmailHint() {
  const { user } = useAuth();
  return user
    ? `Shown to them. Our emails go to your account’s address, ${user.email}.`
    : undefined;
}
