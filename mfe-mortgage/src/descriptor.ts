import type { Declaration } from '@efie/contract';

export const descriptor: Declaration = {
  routes: [
    {
      path: '/mortgage',
      budget: 190,
      title: 'Mortgage Calculator',
      description: 'Work out the monthly payment and the full cost of a home loan in Ghana cedis.',
      module: './features/calculator/calculator-page',
    },
  ],
  redirects: [{ from: '/calculator', to: '/mortgage' }],
  navigation: [
    { area: 'main', label: 'Mortgage', to: '/mortgage', order: 30 },
    { area: 'footer', group: 'Explore', label: 'Mortgage Calculator', to: '/mortgage', order: 30 },
  ],
  widgets: [
    {
      slot: 'listing.finance@1',
      id: 'estimate',
      label: 'Mortgage estimate',
      module: './features/estimate/estimate-widget',
      order: 10,
      reservedHeight: 240,
    },
    {
      slot: 'dashboard.tab@1',
      id: 'calculations',
      label: 'Saved Calculations',
      icon: 'calculator',
      module: './features/saved/calculations-tab',
      order: 70,
      reservedHeight: 400,
    },
    {
      slot: 'dashboard.counter@1',
      id: 'calculations-counter',
      label: 'Saved Calculations',
      module: './features/saved/calculations-counter',
      order: 70,
      reservedHeight: 140,
    },
  ],
  links: { 'mortgage.calculator@1': '/mortgage' },
  usesLinks: [
    'account.dashboard@1',
    'account.login@1',
    'content.article@1',
    'marketplace.search@1',
  ],
  migrations: ['20261225000503_mortgage_saved_calculations'],
};
