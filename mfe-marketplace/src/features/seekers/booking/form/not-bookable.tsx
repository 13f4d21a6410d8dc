import { ButtonLink, EmptyState } from '@efie/shared-ui';
import { CalendarX } from 'lucide-react';
import { appointmentPath, searchPath } from '../../../../shared/paths';

export function NotBookable({ isViewing, exists }: { isViewing: boolean; exists: boolean }) {
  const missing = isViewing ? 'Property not found' : 'Agent not found';
  const closed = isViewing
    ? 'This property is not open for viewings'
    : 'This agent is not taking bookings';

  return (
    <EmptyState
      icon={CalendarX}
      title={exists ? closed : missing}
      text={exists ? 'There are others that you can book.' : 'The link may be old or incomplete.'}
      action={
        <ButtonLink to={isViewing ? searchPath() : appointmentPath()}>
          {isViewing ? 'Back to Properties' : 'Choose an agent'}
        </ButtonLink>
      }
    />
  );
}
