import { sampleAccounts } from '@efie/supabase/sample';

interface Ready {
  siteName: string;
  siteUrl: string;
  mailNotice: string;
  password: string | null;
  /** The password asked for in the settings, which counts only on a folder's first start. */
  passwordSetting?: string;
}

function loginLines({ password, passwordSetting }: Ready): string[] {
  if (!password) return [];
  const ignored = passwordSetting !== undefined && passwordSetting !== password;
  return [
    `Sample logins, each with the password ${password}`,
    ...sampleAccounts.map(({ email }) => `  ${email}`),
    ...(ignored ? ['EFIE_DEMO_PASSWORD counts only when a data folder is first made.'] : []),
    '',
  ];
}

export function banner(ready: Ready): string {
  const { siteName, siteUrl, mailNotice } = ready;
  const lines = ['', `${siteName} is ready at ${siteUrl}`, mailNotice, '', ...loginLines(ready)];
  return lines.map((line) => line && `  ${line}`).join('\n');
}
