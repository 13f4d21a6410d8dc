import type { Declaration } from '@efie/contract';
import { articleRoutes } from './features/blog/article-routes';

export const descriptor: Declaration = {
  routes: [
    {
      path: '/faq',
      title: 'Frequently Asked Questions',
      description: 'Plain answers about buying, renting, selling and listing property in Ghana.',
      module: './features/faq/faq-page',
    },
    {
      path: '/blog',
      title: 'Blog',
      description: 'Guides to finding and paying for a home in Ghana.',
      module: './features/blog/blog-page',
    },
    ...articleRoutes,
    {
      path: '/privacy',
      title: 'Privacy Policy',
      description: 'What we keep about you, who sees it, and how to take it back.',
      module: './features/legal/privacy-page',
    },
    {
      path: '/terms',
      title: 'Terms and Conditions',
      description: 'What you can expect of us, and what we expect of you.',
      module: './features/legal/terms-page',
    },
    {
      path: '/cookies',
      title: 'Cookie Policy',
      description: 'What this site stores in your browser, and why.',
      module: './features/legal/cookies-page',
    },
  ],
  widgets: [
    {
      slot: 'admin.tab@1',
      id: 'agents',
      label: 'Agents',
      icon: 'badge-check',
      module: './features/admin-agents/agents-tab',
      order: 40,
      reservedHeight: 400,
    },
  ],
  navigation: [
    { area: 'main', group: 'Contact', label: 'FAQ', to: '/faq', order: 62 },
    { area: 'footer', group: 'Help', label: 'FAQ', to: '/faq', order: 62 },
    { area: 'main', label: 'Blog', to: '/blog', order: 70 },
    { area: 'footer', group: 'Explore', label: 'Blog', to: '/blog', order: 45 },
    { area: 'footer', group: 'Legal', label: 'Privacy Policy', to: '/privacy', order: 90 },
    { area: 'footer', group: 'Legal', label: 'Terms and Conditions', to: '/terms', order: 91 },
    { area: 'footer', group: 'Legal', label: 'Cookie Policy', to: '/cookies', order: 92 },
  ],
  links: {
    'content.article@1': '/blog/:slug',
    'content.faq@1': '/faq',
    'content.privacy@1': '/privacy',
    'content.terms@1': '/terms',
  },
  usesLinks: [
    'account.dashboard@1',
    'account.register@1',
    'marketplace.contact@1',
    'marketplace.search@1',
    'mortgage.calculator@1',
  ],
  migrations: ['20261225000395_content_admin_agents'],
};
