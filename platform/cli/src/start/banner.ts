import { sampleAccounts } from '@efie/supabase/sample';

interface Ready {
  siteName: string;
  siteUrl: string;
  /** Where mail, text messages and payments go. */
  notices: string[];
  password: string | null;
  isPublic: boolean;
  /** The password asked for in the settings, which counts only on a folder's first start. */
  passwordSetting?: string;
}

function loginLines({ password, isPublic, passwordSetting }: Ready): string[] {
  if (!password) return [];
  if (isPublic) {
    return [
      'The sample accounts cannot sign in, because HOST or SITE_URL is public.',
      'Delete the sample content with: efie admin remove-samples',
      '',
    ];
  }
  const ignored = passwordSetting !== undefined && passwordSetting !== password;
  return [
    `Sample logins, each with the password ${password}`,
    ...sampleAccounts.map(({ email }) => `  ${email}`),
    ...(ignored ? ['EFIE_DEMO_PASSWORD counts only when a data folder is first made.'] : []),
    '',
  ];
}

export function banner(ready: Ready): string {
  const { siteName, siteUrl, notices } = ready;
  const lines = ['', `${siteName} is ready at ${siteUrl}`, ...notices, '', ...loginLines(ready)];
  return lines.map((line) => line && `  ${line}`).join('\n');
}
