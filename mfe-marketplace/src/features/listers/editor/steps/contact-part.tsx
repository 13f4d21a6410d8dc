import { useAuth } from '@efie/contract';
import { Button, Checkbox } from '@efie/shared-ui';
import { skipToken } from '@reduxjs/toolkit/query/react';
import { CopyPlus } from 'lucide-react';
import styles from '../editor.module.css';
import { Part, Row, Typed } from '../fields';
import { useListingForm } from '../form-context';
import { useLastContactQuery } from '../choices-api';
import { contactValues } from '../values/to-values';

export function ContactPart() {
  const { values, change } = useListingForm();
  const { contactName, phone, whatsapp, email } = values;
  const userId = useAuth().user?.id;
  const isEmpty = !(contactName || phone || whatsapp || email);
  const { currentData: last } = useLastContactQuery(isEmpty && userId ? userId : skipToken);

  return (
    <Part
      title="Contact details to publish"
      lead="Anyone can see what you enter here, and nothing from your account is added. With none, people can still message you and book through the site."
    >
      {last && (
        <Button
          variant="secondary"
          icon={CopyPlus}
          className={styles.alone}
          onClick={() => change(contactValues(last))}
        >
          Copy from my last listing
        </Button>
      )}
      <Typed name="contactName" autoComplete="name" />
      <Row>
        <Typed name="phone" className={styles.wide} optional type="tel" autoComplete="tel" />
        <Typed name="whatsapp" className={styles.wide} optional type="tel" />
      </Row>
      {phone && (
        <Checkbox
          label="Use the phone number for WhatsApp"
          checked={whatsapp === phone}
          onChange={({ target }) => change({ whatsapp: target.checked ? phone : '' })}
        />
      )}
      <Typed name="email" optional type="email" autoComplete="email" />
    </Part>
  );
}
