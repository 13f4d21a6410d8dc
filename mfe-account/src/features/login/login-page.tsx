import { useHost } from '@efie/contract';
import { Button, PasswordField } from '@efie/shared-ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { Link, useLocation } from 'react-router-dom';
import * as z from 'zod/mini';
import { AuthError } from '../../shared/auth-error';
import { AuthForm } from '../../shared/auth-form';
import { AuthLayout } from '../../shared/auth-layout';
import { CheckInbox } from '../../shared/check-inbox';
import { EmailInput } from '../../shared/email-input';
import { emailField } from '../../shared/fields';
import { justRegistered } from '../../shared/just-registered';
import { secret } from '../../shared/secret';
import { useFrom } from '../../shared/use-from';
import { withStore } from '../../with-store';
import { useLogInMutation } from './log-in';
import { UnconfirmedNotice } from './unconfirmed-notice';

const loginSchema = z.object({
  email: emailField,
  password: z.string().check(z.minLength(1, 'Password is required')),
});

/** It only signs in: the shell moves a signed-in user on from this route. */
function LoginPage() {
  const { siteName } = useHost().config;
  const { keepingFrom } = useFrom();
  const registeredEmail = justRegistered.safeParse(useLocation().state).data?.registeredEmail;
  const [logIn, { error, originalArgs, isUninitialized, isLoading, isSuccess }] =
    useLogInMutation();
  const { register, handleSubmit, setFocus, formState } = useForm({
    resolver: zodResolver(loginSchema),
    defaultValues: { email: registeredEmail ?? '', password: '' },
  });
  const { errors } = formState;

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
      {registeredEmail && isUninitialized && <CheckInbox email={registeredEmail} />}
      <AuthForm onSubmit={submit}>
        <EmailInput autoComplete="username" error={errors.email?.message} {...register('email')} />
        <PasswordField
          label="Password"
          required
          error={errors.password?.message}
          {...register('password')}
        />
        {error?.code === 'email_not_confirmed' && originalArgs ? (
          <UnconfirmedNotice email={originalArgs.email} />
        ) : (
          <AuthError error={error} />
        )}
        <Button type="submit" block busy={isLoading || isSuccess}>
          Continue
        </Button>
      </AuthForm>
    </AuthLayout>
  );
}

export default withStore(LoginPage);
