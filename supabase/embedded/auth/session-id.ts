import { decodeJwt } from 'jose';

/** Only for a token that Lite has just issued or accepted. */
export const sessionIdOf = (accessToken: string) => String(decodeJwt(accessToken).session_id);
