import { useHost } from '@efie/contract';
import { Alert, Button, formatPhone, refusalMessage, TextField, ui } from '@efie/shared-ui';
import { parsePhone } from '@efie/shared-ui/phone';
import { useState, useTransition, type SubmitEvent } from 'react';
import styles from '../profile.module.css';
import { useSendPhoneCodeMutation, useVerifyPhoneMutation } from './phones-api';

const localInbox = (
  <a href="/_sms" target="_blank">
    Open the local SMS inbox
  </a>
);

export function VerifyForm({ suggested, hasInbox }: { suggested: string; hasInbox: boolean }) {
  const { toast } = useHost();
  const [send] = useSendPhoneCodeMutation();
  const [verify] = useVerifyPhoneMutation();
  const [number, setNumber] = useState(suggested);
  const [code, setCode] = useState('');
  const [sentTo, setSentTo] = useState<string>();
  const [fault, setFault] = useState<string>();
  const [isBusy, startTransition] = useTransition();

  async function sendCode() {
    const phone = parsePhone(number) ?? '';
    const { error } = await send({ phone });
    setFault(error && refusalMessage(error, 'The code could not be sent. Please try again.'));
    if (error) return;
    setCode('');
    setSentTo(phone);
  }

  async function checkCode() {
    if (!/^\d{6}$/.test(code.replace(/\s/g, ''))) return setFault('Enter the six digits.');
    const { data: isRight, error } = await verify({ code });
    if (error) setFault(refusalMessage(error, 'The code could not be checked. Please try again.'));
    else if (isRight) toast.success('Number verified.');
    else setFault('That code is not right.');
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!isBusy) startTransition(sentTo ? checkCode : sendCode);
  }

  return (
    <form noValidate className={styles.stack} onSubmit={submit}>
      <TextField
        label="Mobile number to verify"
        type="tel"
        autoComplete="tel"
        hint="A Ghanaian mobile number, like 024 412 3456."
        value={number}
        error={sentTo ? undefined : fault}
        onChange={({ target }) => {
          setNumber(target.value);
          setSentTo(undefined);
          setFault(undefined);
        }}
      />
      {sentTo && (
        <>
          <Alert tone="success" action={hasInbox && localInbox}>
            {hasInbox
              ? 'This site has no SMS provider, so the code is in its local inbox.'
              : `We have sent a code to ${formatPhone(sentTo)}.`}{' '}
            It lasts 10 minutes.
          </Alert>
          <TextField
            label="Code"
            inputMode="numeric"
            autoComplete="one-time-code"
            value={code}
            error={fault}
            onChange={({ target }) => setCode(target.value)}
          />
        </>
      )}
      <div className={ui.row2}>
        <Button type="submit" variant={sentTo ? 'primary' : 'secondary'} busy={isBusy}>
          {sentTo ? 'Verify' : 'Send a code'}
        </Button>
        {sentTo && (
          <Button variant="ghost" disabled={isBusy} onClick={() => startTransition(sendCode)}>
            Send another code
          </Button>
        )}
      </div>
    </form>
  );
}
