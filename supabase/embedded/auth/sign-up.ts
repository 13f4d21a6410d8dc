import { z } from 'zod';
import type { ApiRequest, Handler } from '../handler';
import { findAccount } from './account';
import { mailAccount, welcomeFor } from './account-mail';
import type { AuthContext } from './context';
import { authError } from './errors';
import { emailField, invalidEmail, readFields } from './fields';
import { recordRepeatedSignUp } from './registered-passwords';
import { signUpAnswer } from './sign-up-answer';

/** What PostgreSQL cannot store would fail for a new address only, and so tell them apart. */
function isStorable(fields: object) {
  const json = JSON.stringify(fields);
  return !/\\u0000|\\ud[89a-f]/.test(json);
}

const mostBytes = 4096;

const signUpSchema = z
  .object({
    email: emailField,
    password: z.string(),
    data: z.record(z.string(), z.unknown()).default({}),
  })
  .refine(isStorable);

type SignUp = z.infer<typeof signUpSchema>;

const forgetLiteToken = 'update auth.users set confirmation_token = null where id = $1';

export function signUp(lite: Handler, context: AuthContext): Handler {
  const { owner, exclusively } = context;

  async function register(request: ApiRequest, fields: SignUp) {
    const existing = await findAccount(owner, fields.email);
    // Asked either way, so that it refuses a weak password alike. Its 429 means "unconfirmed".
    const response = await lite(request);
    if (!response.ok && response.status !== 429) return response;

    const account = existing ?? (await findAccount(owner, fields.email));
    if (!account) return response;
    if (existing) await recordRepeatedSignUp(owner, fields);
    else await owner.query(forgetLiteToken, [account.id]);
    return { account, newId: existing ? undefined : account.id };
  }

  return async (request) => {
    const { data: fields, error } =
      request.body.length <= mostBytes ? readFields(signUpSchema, request) : {};
    if (error?.issues[0]?.path[0] === 'email') return invalidEmail();
    if (!fields) return authError(400, 'validation_failed', 'The sign-up details are not valid');

    // A second tap must find the account that the first one made.
    const outcome = await exclusively('sign-up', () => register(request, fields));
    if (outcome instanceof Response) return outcome;
    const { account, newId } = outcome;
    const failure = await mailAccount(context, request, account, welcomeFor(account));
    return failure ?? signUpAnswer(fields, newId);
  };
}
