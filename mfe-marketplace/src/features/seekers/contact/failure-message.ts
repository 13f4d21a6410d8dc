/** A limit, something that has gone, a field's rule and a suspended account. */
const explainedCodes = ['PT429', 'PT404', '23514', 'PT403'];

/** Where trying again at once would not help, the database says why. */
export function failureMessage({ code = '', message }: { code?: string; message?: string }) {
  return message && explainedCodes.includes(code)
    ? message
    : 'Failed to send message. Please try again.';
}
