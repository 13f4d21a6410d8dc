/** Goes with a 503 whose cause is expected to pass. */
export const retrySoon = { 'Retry-After': '5' };
