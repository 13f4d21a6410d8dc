import type { Declaration } from '@efie/contract';

export const descriptor: Declaration = {
  routes: [
    {
      path: '/',
      title: 'Homes and land to buy, rent or lease in Ghana',
      module: './features/home/home-page',
      data: { function: 'home_page' },
    },
    {
      path: '/properties',
      title: 'Properties in Ghana',
      module: './features/search/search-page',
      data: { function: 'search_page', arguments: { filters: 'query' } },
    },
    {
      path: '/properties/:id',
      title: 'Property details',
      module: './features/listing/listing-page',
      data: { function: 'listing_page', arguments: { listing_id: 'path.id' } },
    },
  ],
  redirects: [{ from: '/home', to: '/' }],
  navigation: [
    { area: 'main', label: 'Home', to: '/', order: 10 },
    { area: 'main', label: 'Properties', to: '/properties', order: 20 },
    { area: 'footer', group: 'Explore', label: 'Home', to: '/home', order: 10 },
    { area: 'footer', group: 'Explore', label: 'Properties', to: '/properties', order: 20 },
  ],
  slots: ['listing.finance@1'],
  links: {
    'marketplace.search@1': '/properties',
    'marketplace.listing@1': '/properties/:id',
  },
  usesLinks: ['mortgage.calculator@1'],
  migrations: [
    '20261225000140_marketplace_search_page',
    '20261225000142_marketplace_listing_page',
    '20261225000143_marketplace_home_page',
  ],
};
