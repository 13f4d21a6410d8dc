/** The database's own words when it refuses for a limit, which it writes for people to read. */
export function refusalIn({ code, message }: { code?: string; message?: string }) {
  return code?.startsWith('PT4') ? message : undefined;
}
