/** Adds the cause when it was written for people: the database's own refusals, or no connection. */
export function failureMessage(failure: string, error: { code?: string; message?: string }) {
  const isReadable = error.code === '' || error.code?.startsWith('PT');
  return isReadable ? `${failure}. ${error.message}` : failure;
}
