import { useHost } from '@efie/contract';
import { Alert, Badge, formatPhone, Pending, RecordAction, ui } from '@efie/shared-ui';
import { BadgeCheck } from 'lucide-react';
import { SettingCard } from '../setting-card';
import {
  useOwnPhonesQuery,
  useRemovePhoneMutation,
  useSetNoticePhoneMutation,
  type OwnPhones,
} from './phones-api';
import { VerifyForm } from './verify-form';

function VerifiedNumber({ phone, takesNotices }: OwnPhones['numbers'][number]) {
  const { toast } = useHost();
  const [setNoticePhone] = useSetNoticePhoneMutation();
  const [remove] = useRemovePhoneMutation();
  const about = formatPhone(phone);

  return (
    <div className={ui.stack2}>
      <p className={ui.row2}>
        <strong>{about}</strong>
        <Badge tone="success" icon={BadgeCheck}>
          Verified
        </Badge>
        {takesNotices && <Badge tone="info">Gets notices</Badge>}
      </p>
      <div className={ui.row2}>
        <RecordAction
          label={takesNotices ? 'Stop notices' : 'Text me notices'}
          about={about}
          act={() => setNoticePhone(takesNotices ? {} : { phone })}
          done={takesNotices ? 'No more notices by text.' : `Notices will go to ${about}.`}
          toast={toast}
        />
        <RecordAction
          label="Remove"
          about={about}
          danger
          question={`Remove ${about}?`}
          act={() => remove({ phone })}
          done="Number removed."
          toast={toast}
        >
          Listings that show it will no longer be marked as verified.
        </RecordAction>
      </div>
    </div>
  );
}

/** `profilePhone` is offered as the first number to verify. */
export function PhonesCard({ profilePhone }: { profilePhone: string | null }) {
  const { data, ...query } = useOwnPhonesQuery(undefined);
  const isFirst = data?.numbers.length === 0;

  return (
    <SettingCard
      title="Verified numbers"
      lead="A listing that shows only numbers you have verified is marked so. One of them can get enquiries, viewings and reservations by text, in the daytime."
    >
      {!data && <Pending query={query} height="10rem" />}
      {data?.numbers.map((number) => (
        <VerifiedNumber key={number.phone} {...number} />
      ))}
      {data?.gateway === 'off' && <Alert>This site does not send text messages.</Alert>}
      {data && data.gateway !== 'off' && (
        <VerifyForm
          key={data.numbers.length}
          suggested={isFirst && profilePhone ? formatPhone(profilePhone) : ''}
          hasInbox={data.gateway === 'inbox'}
        />
      )}
    </SettingCard>
  );
}
