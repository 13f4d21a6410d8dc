/** The id of the page's `<main>`. */
export const mainId = 'content';
