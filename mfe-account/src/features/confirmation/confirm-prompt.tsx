import { useHost } from '@efie/contract';
import { useNavigate } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import { fromIn, useFrom } from '../../shared/use-from';
import { VerifyLinkButton, type VerifiedLink } from '../../shared/verify-link-button';

export function ConfirmPrompt({ tokenHash }: { tokenHash: string }) {
  const { auth, config, supabase, reportError } = useHost();
  const navigate = useNavigate();
  const { keepingFrom } = useFrom();
  const showSpent = () => navigate(`${keepingFrom('/confirm-email')}#error`, { replace: true });

  async function logIn({ access_token, refresh_token, redirect_to }: VerifiedLink) {
    const { error } = await (await supabase()).auth.setSession({ access_token, refresh_token });
    if (error) throw error;
    await auth.refresh();
    await navigate(keepingFrom('/confirm-email', fromIn(redirect_to)), { replace: true });
  }

  return (
    <AuthLayout
      title="Confirm your email"
      lead={`This finishes creating your ${config.siteName} account, and logs you in.`}
    >
      <VerifyLinkButton
        type="signup"
        tokenHash={tokenHash}
        onVerified={(link) =>
          logIn(link).catch((error: unknown) => {
            reportError(error);
            return showSpent();
          })
        }
        onRefused={() => void showSpent()}
      >
        Confirm my email
      </VerifyLinkButton>
    </AuthLayout>
  );
}
