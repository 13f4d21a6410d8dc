import { useHost } from '@efie/contract';
import { Button, PasswordField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import * as z from 'zod/mini';
import { AuthForm } from '../../shared/auth-form';
import { AuthLayout } from '../../shared/auth-layout';
import { useCarriedEmail } from '../../shared/carried-email';
import { CheckInbox } from '../../shared/check-inbox';
import { EmailInput } from '../../shared/email-input';
import { emailField } from '../../shared/fields';
import { GoogleButton } from '../../shared/google/google-button';
import { LegalLinks } from '../../shared/legal-links';
import { secret } from '../../shared/secret';
import { useFrom } from '../../shared/use-from';
import { withStore } from '../../with-store';
import { ForgotLink } from './forgot-link';
import { useLogInMutation } from './log-in';
import { LoginRefusal } from './login-refusal';

const loginSchema = z.object({
  email: emailField,
  password: z.string().check(z.minLength(1, 'Password is required')),
});

/** It only signs in: the shell moves a signed-in user on from this route. */
function LoginPage() {
  const { siteName } = useHost().config;
  const { keepingFrom } = useFrom();
  const carried = useCarriedEmail();
  const [logIn, { error, originalArgs, isUninitialized, isLoading, isSuccess }] =
    useLogInMutation();
  const { register, handleSubmit, setFocus, control, formState } = useForm({
    resolver: zodResolver(loginSchema),
    defaultValues: { email: carried.email, password: '' },
  });
  const { errors } = formState;
  const typedEmail = useWatch({ control, name: 'email' });

  const submit = handleSubmit(async ({ email, password }) => {
    const answer = await logIn({ email, password: secret(password) });
    if (answer.error?.code === 'invalid_credentials') setFocus('password', { shouldSelect: true });
  });

  return (
    <AuthLayout
      title="Log in"
      lead={`Welcome back to ${siteName}.`}
      footer={
        <>
          New here? <Link to={keepingFrom('/register')}>Create account</Link>
        </>
      }
    >
      {carried.justRegistered && isUninitialized && <CheckInbox email={carried.email} />}
      <AuthForm onSubmit={submit}>
        <EmailInput autoComplete="username" error={errors.email?.message} {...register('email')} />
        <PasswordField
          label="Password"
          required
          error={errors.password?.message}
          {...register('password')}
        />
        <ForgotLink email={typedEmail} />
        {error && originalArgs && <LoginRefusal error={error} email={originalArgs.email} />}
        <Button type="submit" block busy={isLoading || isSuccess}>
          Continue
        </Button>
        <GoogleButton
          label="Sign in with Google"
          note={
            <>
              If you are new, this makes an account: you confirm that you are 18 or older and accept{' '}
              <LegalLinks />.
            </>
          }
        />
      </AuthForm>
    </AuthLayout>
  );
}

export default withStore(LoginPage);
