import { useAuth } from '@efie/contract';
import { ErrorState, Skeleton, TabHeading } from '@efie/shared-ui';
import { withStore } from '../../with-store';
import { DeletionCard } from './deletion/deletion-card';
import { DetailsCard } from './details/details-card';
import { ExportCard } from './export/export-card';
import { useProfileSettingsQuery } from './get-settings';
import { ListerCard } from './lister/lister-card';
import { MailCard } from './mail/mail-card';
import { PasswordCard } from './password/password-card';
import { PhonesCard } from './phones/phones-card';
import styles from './profile.module.css';

function Cards() {
  const { user } = useAuth();
  const { data: settings, isFetching, refetch } = useProfileSettingsQuery(undefined);

  if (user && settings) {
    return (
      <div className={styles.stack}>
        <DetailsCard user={user} settings={settings} />
        <PhonesCard profilePhone={settings.phone} />
        {user.role !== 'admin' && <ListerCard isLister={user.role === 'landlord'} />}
        <PasswordCard email={user.email} hasPassword={settings.hasPassword} />
        <MailCard userId={user.id} settings={settings} />
        <ExportCard />
        <DeletionCard email={user.email} hasPassword={settings.hasPassword} />
      </div>
    );
  }
  if (isFetching) {
    return (
      <div role="status" aria-label="Loading your profile" className={styles.stack}>
        <Skeleton height={460} />
        <Skeleton height={140} />
      </div>
    );
  }
  return <ErrorState headingLevel={3} title="Failed to load data" onRetry={refetch} />;
}

function ProfileTab() {
  return (
    <>
      <TabHeading title="Profile Settings" />
      <Cards />
    </>
  );
}

export default withStore(ProfileTab);
