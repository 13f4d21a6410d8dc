import { RecordFilters, RecordList, TabHeading, useListAddress } from '@efie/shared-ui';
import { Users } from 'lucide-react';
import { withStore } from '../../with-store';
import { UserCard } from './user-card';
import { useAdminUsersQuery } from './users-api';

const views = { all: 'All', landlord: 'Listers', admin: 'Admins', suspended: 'Suspended' };

function UsersTab() {
  const address = useListAddress(views);
  const result = useAdminUsersQuery(address.query);
  return (
    <>
      <TabHeading title="Users" lead="Change a role, or suspend an account. Newest first." />
      <RecordFilters address={address} searchLabel="Search by name or email" />
      <RecordList
        address={address}
        result={result}
        noun="user"
        empty={{ icon: Users, title: 'No such users', text: 'Choose All to see every account.' }}
      >
        {(user) => <UserCard key={user.id} user={user} />}
      </RecordList>
    </>
  );
}

export default withStore(UsersTab);
