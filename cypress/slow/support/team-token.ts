import { sampleCredentials } from '../../support/sample-accounts';
import { siteClient } from '../../support/site-client';

/** The token that an admin would issue to an app's pipeline. */
export async function teamToken(url: string, app: string) {
  const admin = await siteClient(url).supabase();
  await admin.auth.signInWithPassword(sampleCredentials('admin'));
  const request = admin.rpc('issue_release_token', { app_name: app, token_label: 'Tests' });
  return (await request.throwOnError()).data;
}
