import { decodeJwt } from 'jose';
import type { OwnerDatabase } from '../database/engine';
import { linkedToken } from './linked-token';

/** Only for a token that Lite has just issued or accepted. */
export const sessionIdOf = (accessToken: string) => String(decodeJwt(accessToken).session_id);

/** Lite's tokens do not say how a login was made, so a reset link's session is tagged. */
export async function tagRecoverySession(owner: OwnerDatabase, redirect: Response) {
  const accessToken = linkedToken(redirect);
  if (!accessToken) return;
  await owner.query(`update auth.sessions set tag = 'recovery' where id = $1`, [
    sessionIdOf(accessToken),
  ]);
}
