import type { SiteConfig } from '@efie/contract';
import { api } from '../../api';
import { callAuth } from '../../shared/call-auth';
import type { Secret } from '../../shared/secret';

interface ResetLink {
  config: SiteConfig;
  token: Secret;
}

const callWithToken = ({ config, token }: ResetLink, method: string, path: string, body?: object) =>
  callAuth<{ email: string }>(config, path, { method, accessToken: token.reveal(), body });

/** They are mutations so that the store never holds the token. */
export const { useCheckResetLinkMutation, useResetPasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    checkResetLink: build.mutation<string, ResetLink>({
      query: (link) => async () => {
        const answer = await callWithToken(link, 'GET', 'user');
        return answer.error ? answer : { data: answer.data.email, error: null };
      },
    }),
    resetPassword: build.mutation<null, ResetLink & { password: Secret }>({
      query:
        ({ password, ...link }) =>
        async () => {
          const { error } = await callWithToken(link, 'PUT', 'user', {
            password: password.reveal(),
          });
          // This spends the token.
          if (!error) await callWithToken(link, 'POST', 'logout?scope=global');
          return { error };
        },
    }),
  }),
});
