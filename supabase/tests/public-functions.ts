/** Functions that anyone may call, signed in or not. */
export const visitorFunctions: string[] = ['home_page', 'listing_page', 'search_page'];

/** Further functions that a signed-in user may call. */
export const memberFunctions: string[] = ['current_account'];
