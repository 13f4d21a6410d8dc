import { useHost } from '@efie/contract';
import { ChoiceGroup, ReasonField, RecordAction } from '@efie/shared-ui';
import { Ban, RotateCcw, UserCog } from 'lucide-react';
import { roles } from './roles';
import {
  useSetUserRoleMutation,
  useSetUserSuspensionMutation,
  type ManagedUser,
} from './users-api';

export function UserActions({ user }: { user: ManagedUser }) {
  const { id: account, email, role } = user;
  const shared = { about: email, toast: useHost().toast };
  const [setRole] = useSetUserRoleMutation();
  const [setSuspension] = useSetUserSuspensionMutation();

  return (
    <>
      <RecordAction
        {...shared}
        label="Change role"
        icon={UserCog}
        question="Change this user's role"
        act={(fields) => setRole({ account, new_role: fields.role ?? role })}
        done="Role saved."
      >
        <ChoiceGroup
          name="role"
          label={`Role of ${email}`}
          variant="cards"
          options={roles}
          defaultValue={role}
        />
      </RecordAction>
      {user.suspendedAt ? (
        <RecordAction
          {...shared}
          label="Lift suspension"
          icon={RotateCcw}
          act={() => setSuspension({ account, suspended: false })}
          done="Suspension lifted."
        />
      ) : (
        <RecordAction
          {...shared}
          danger
          label="Suspend"
          icon={Ban}
          question="Suspend this user?"
          act={({ reason }) => setSuspension({ account, suspended: true, reason })}
          done="User suspended."
        >
          <p>
            <strong>{email}</strong> will be able to log in and read, but not to list, book, review
            or write to anyone. Their upcoming appointments will be cancelled.
            {role !== 'user' &&
              ' Their listings and agent profile will leave the site until you lift the suspension.'}
          </p>
          <ReasonField reader="The user" />
        </RecordAction>
      )}
    </>
  );
}
