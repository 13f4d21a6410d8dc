export const visitors = ['home_page', 'listing_page', 'search_page'];
