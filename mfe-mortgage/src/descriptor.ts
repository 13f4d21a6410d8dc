import type { Declaration } from '@efie/contract';

export const descriptor: Declaration = {
  routes: [
    {
      path: '/mortgage',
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
  ],
  links: { 'mortgage.calculator@1': '/mortgage' },
  usesLinks: ['marketplace.search@1'],
};
