import type { Declaration } from '@efie/contract';

export const descriptor: Declaration = {
  routes: [
    {
      path: '/faq',
      title: 'Frequently Asked Questions',
      description: 'Plain answers about buying, renting, selling and listing property in Ghana.',
      module: './features/faq/faq-page',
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
  ],
  links: { 'content.faq@1': '/faq' },
  usesLinks: [
    'account.register@1',
    'marketplace.contact@1',
    'marketplace.search@1',
    'mortgage.calculator@1',
  ],
  migrations: ['20261225000395_content_admin_agents'],
};
