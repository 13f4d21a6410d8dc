/** Functions that anyone may call, signed in or not. */
export const visitorFunctions: string[] = [];

/** Further functions that a signed-in user may call. */
export const memberFunctions: string[] = [];
