import { api } from '../../api';
import { newRegistrationKey } from '../../shared/registration-key';
import { sameForEveryAddress } from '../../shared/same-for-every-address';
import type { Secret } from '../../shared/secret';
import type { Registration } from './registration-schema';

interface SignUp extends Omit<Registration, 'password' | 'terms'> {
  password: Secret;
  emailRedirectTo: string;
}

export const { useSignUpMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    signUp: build.mutation<null, SignUp>({
      query:
        ({ email, password, emailRedirectTo, fullName, phone, role, newsletter }) =>
        async (supabase) => {
          const details = { full_name: fullName, phone, role, newsletter };
          const answer = await supabase.auth.signUp({
            email,
            password: password.reveal(),
            options: {
              emailRedirectTo,
              data: { ...details, registration_key: newRegistrationKey() },
            },
          });
          return sameForEveryAddress(answer);
        },
    }),
  }),
});
