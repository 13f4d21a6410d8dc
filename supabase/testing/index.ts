import type { BackendAddress } from './backend-process';
import { connectTo } from './connect';

const sharedAddress = process.env.EFIE_TEST_BACKEND;
if (!sharedAddress) throw new Error('Database tests run through `npm run jest`.');

/** These speak to the one backend that all test files share: migrated, with no sample data. */
export const {
  url: backendUrl,
  publishableKey,
  secretKey,
  anonymousClient,
  serviceClient,
  confirmedUser,
  signedUpUser,
  ownerQuery,
  mailsTo,
  queuedMailsTo,
  notificationsOf,
  runJob,
  createConfirmedUser,
  fetchInOneTick,
} = connectTo(JSON.parse(sharedAddress) as BackendAddress);

export { fieldsOf, linkIn, uniqueEmail } from './connect';
export { startPrivateBackend } from './private-backend';
