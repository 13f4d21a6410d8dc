/** A `PT` code is a refusal worded for people, and so is having no connection. The rest are not. */
export function refusalMessage(
  error: { code?: string; message?: string },
  fallback: string,
  { tellsOffline = true } = {},
) {
  const isReadable = (tellsOffline && error.code === '') || error.code?.startsWith('PT');
  return isReadable && error.message ? error.message : fallback;
}
