export { expect } from '@playwright/test';
export { routeOnce } from './route-once';
export { desktop, phone } from './screens';
export { sampleCredentials, samplePassword } from './sample-accounts';
export { signIn } from './sign-in';
export { uniqueEmail, type Site } from './site-client';
export { test } from './test';
