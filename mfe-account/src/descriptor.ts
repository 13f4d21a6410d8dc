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
    ...['/dashboard', '/dashboard/:tab'].map((path) => ({
      path,
      title: 'Dashboard',
      access: 'signed-in' as const,
      module: './features/dashboard/dashboard-page',
    })),
    ...['/admin', '/admin/:tab'].map((path) => ({
      path,
      title: 'Admin',
      access: 'admin' as const,
      module: './features/dashboard/admin-page',
    })),
  ],
  widgets: [
    {
      slot: 'dashboard.tab@1',
      id: 'home',
      label: 'Home',
      icon: 'layout-dashboard',
      module: './features/dashboard/home-tab',
      order: 10,
      reservedHeight: 400,
    },
  ],
  slots: ['admin.tab@1', 'dashboard.counter@1', 'dashboard.tab@1'],
  navigation: [
    { area: 'account', label: 'Dashboard', to: '/dashboard', order: 30, access: 'signed-in' },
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
  links: {
    'account.admin@1': '/admin/:tab',
    'account.dashboard@1': '/dashboard/:tab',
    'account.login@1': '/login',
    'account.register@1': '/register',
  },
  usesLinks: [
    'marketplace.add-listing@1',
    'marketplace.search@1',
    'mortgage.calculator@1',
    'content.privacy@1',
    'content.terms@1',
  ],
  migrations: ['20261225000103_account_sign_up', '20261225000207_account_unsubscribing'],
};
