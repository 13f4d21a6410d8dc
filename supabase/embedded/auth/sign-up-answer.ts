import { randomUUID } from 'node:crypto';

/** A version 7 id, such as Lite would give a user made just now. */
function freshId() {
  const time = Date.now().toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

/** Lite's answers for a new, an unconfirmed and a confirmed address all differ. This is the only one. */
export function signUpAnswer({ email, data }: { email: string; data: object }, id = freshId()) {
  const now = new Date().toISOString();
  return Response.json({
    id,
    aud: 'authenticated',
    role: 'authenticated',
    email,
    app_metadata: { provider: 'email', providers: ['email'] },
    user_metadata: data,
    created_at: now,
    updated_at: now,
    is_anonymous: false,
  });
}
