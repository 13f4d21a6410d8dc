/** Hosted projects have prefixed keys. Older and self-hosted ones have tokens that name a role. */
export function roleOfKey(key: string) {
  if (/^sb_publishable_[\w-]+$/.test(key)) return 'anon';
  if (/^sb_secret_[\w-]+$/.test(key)) return 'service_role';
  const claims = /^[\w-]+\.([\w-]+)\.[\w-]+$/.exec(key)?.[1] ?? '';
  return /"role": *"(\w+)"/.exec(Buffer.from(claims, 'base64url').toString())?.[1];
}
