import { api } from '../../api';
import type { Secret } from '../../shared/secret';
import { callWithToken, type ResetLink } from './call-with-token';

/** Both give the account's address. They are mutations so that the store never holds the token. */
export const { useCheckResetLinkMutation, useResetPasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    checkResetLink: build.mutation<string, ResetLink>({
      query: (link) => () => callWithToken(link, 'GET', 'user'),
    }),
    resetPassword: build.mutation<string, ResetLink & { password: Secret }>({
      query:
        ({ password, ...link }) =>
        async () => {
          const answer = await callWithToken(link, 'PUT', 'user', { password: password.reveal() });
          // This spends the token, and logs out whoever had the old password.
          if (!answer.error) await callWithToken(link, 'POST', 'logout?scope=global');
          return answer;
        },
    }),
  }),
});
