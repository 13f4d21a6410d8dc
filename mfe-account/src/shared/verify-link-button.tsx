import { useHost } from '@efie/contract';
import { Button } from '@efie/shared-ui';
import { useState, type ComponentProps } from 'react';
import { AuthError } from './auth-error';
import { callAuth, tokenRefused } from './call-auth';

export interface VerifiedLink {
  access_token: string;
  refresh_token: string;
  /** The embedded backend gives it here, and hosted Supabase in the link. */
  redirect_to?: string;
}

interface VerifyLinkButtonProps {
  type: 'signup' | 'recovery';
  tokenHash: string;
  onVerified: (link: VerifiedLink) => void | Promise<void>;
  onRefused: () => void;
  children: string;
}

/** Mail scanners open links, and run their scripts too, so only a press spends one. */
export function VerifyLinkButton(props: VerifyLinkButtonProps) {
  const { type, tokenHash, onVerified, onRefused, children } = props;
  const { config } = useHost();
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<ComponentProps<typeof AuthError>['error']>();

  async function verify() {
    setIsBusy(true);
    setFailure(undefined);
    const body = { type, token_hash: tokenHash };
    const { data, error } = await callAuth<VerifiedLink>(config, 'verify', {
      method: 'POST',
      body,
    });
    if (!error) return onVerified(data);
    if (error.code === tokenRefused) return onRefused();
    setFailure(error);
    setIsBusy(false);
  }

  return (
    <>
      <AuthError error={failure} />
      <Button block busy={isBusy} onClick={() => void verify()}>
        {children}
      </Button>
    </>
  );
}
