export const samplePassword = 'sample-password';

export type SampleAccount = 'seeker' | 'landlord' | 'admin' | 'mortgage-owner';

export interface Credentials {
  email: string;
  password: string;
}

export function sampleCredentials(account: SampleAccount): Credentials {
  return { email: `${account}@example.com`, password: samplePassword };
}
