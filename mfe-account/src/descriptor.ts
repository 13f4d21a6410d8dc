import type { Declaration } from '@efie/contract';

export const descriptor: Declaration = {
  routes: [
    { path: '/login', title: 'Login', access: 'signed-out', module: './features/login/login-page' },
    {
      path: '/register',
      title: 'Register',
      access: 'signed-out',
      module: './features/register/register-page',
    },
    {
      path: '/confirm-email',
      title: 'Confirm your email',
      module: './features/confirmation/confirm-email-page',
    },
    {
      path: '/unsubscribe',
      title: 'Unsubscribe',
      module: './features/unsubscribe/unsubscribe-page',
    },
  ],
  navigation: [
    { area: 'account', label: 'Login', to: '/login', order: 10, access: 'signed-out' },
    {
      area: 'account',
      label: 'Register',
      to: '/register',
      order: 20,
      access: 'signed-out',
      prominent: true,
    },
  ],
  links: { 'account.login@1': '/login', 'account.register@1': '/register' },
  usesLinks: ['content.privacy@1', 'content.terms@1'],
  migrations: ['20261225000103_account_sign_up', '20261225000207_account_unsubscribing'],
};
