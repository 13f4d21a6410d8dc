import { Navigate, useNavigate } from 'react-router-dom';
import { AuthLayout } from '../../shared/auth-layout';
import { useCarriedEmail } from '../../shared/carried-email';
import { fromIn, useFrom } from '../../shared/use-from';
import { useLinkToken, type LinkToken } from '../../shared/use-link-token';
import { VerifyLinkButton, type VerifiedLink } from '../../shared/verify-link-button';
import { withStore } from '../../with-store';
import { ChoosePassword } from './choose-password';
import { PasswordUpdated } from './password-updated';

function ResetPasswordPage() {
  const navigate = useNavigate();
  const { keepingFrom } = useFrom();
  const { tokenHash, accessToken } = useLinkToken();
  const updatedEmail = useCarriedEmail().email;
  const refusedPage = keepingFrom('/forgot-password', { error: 'invalid-token' });

  const goOn = ({ access_token, redirect_to }: VerifiedLink) =>
    navigate(keepingFrom('/reset-password', fromIn(redirect_to)), {
      replace: true,
      state: { accessToken: access_token } satisfies LinkToken,
    });

  if (accessToken) return <ChoosePassword token={accessToken} refusedPage={refusedPage} />;
  if (tokenHash) {
    return (
      <AuthLayout
        title="Reset your password"
        lead="Your link works once. Use it when you are ready."
      >
        <VerifyLinkButton
          type="recovery"
          tokenHash={tokenHash}
          onVerified={goOn}
          onRefused={() => void navigate(refusedPage, { replace: true })}
        >
          Choose a new password
        </VerifyLinkButton>
      </AuthLayout>
    );
  }
  if (!updatedEmail) return <Navigate replace to={refusedPage} />;
  return (
    <AuthLayout title="Choose a new password" lead={`This is for ${updatedEmail}.`}>
      <PasswordUpdated email={updatedEmail} />
    </AuthLayout>
  );
}

export default withStore(ResetPasswordPage);
