import { useAuth, useHost, usePageTitle, useSlot } from '@efie/contract';
import { Container, useMediaQuery } from '@efie/shared-ui';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { useOwnAgencyQuery } from '../agency/agency-api';
import type { Area } from './areas';
import styles from './area-layout.module.css';
import { Greeting } from './greeting';
import { LogOutDialog } from './log-out-dialog';
import { ListersOnly, MissingTab } from './missing-tab';
import { PhoneMenu } from './phone-menu';
import { SuspensionNotice } from './suspension-notice';
import { TabMenu } from './tab-menu';

export function AreaLayout({ area }: { area: Area }) {
  const { Widget, widgetsFor } = useHost();
  const { user } = useAuth();
  const { tab: id } = useParams();
  const tabs = useSlot(area.slot);
  const current = id ? tabs.find((tab) => tab.id === id) : tabs[0];
  // Public pages and mail link to a lister's tabs, so others arrive at them too.
  const forListers = widgetsFor(area.slot).find(
    (tab) => tab.id === id && tab.access === 'landlord',
  );
  const { data: team } = useOwnAgencyQuery(undefined, { skip: area.path !== '/dashboard' });
  // Someone who works alone is not offered a team's tabs.
  const isOffered: Partial<Record<string, boolean>> = {
    agency: Boolean(team?.agency ?? team?.invitations.length),
    leads: Boolean(team?.agency ?? team?.keepsLeads),
  };
  const offered = tabs.filter((tab) => tab === current || (isOffered[tab.id] ?? true));
  const Menu = useMediaQuery('(min-width: 60rem)') ? TabMenu : PhoneMenu;
  const [leaving, setLeaving] = useState(false);
  usePageTitle(id && `${(current ?? forListers)?.label ?? 'Page Not Found'} – ${area.name}`);

  if (!user) return null;
  return (
    <Container className={styles.layout}>
      <Greeting user={user} />
      <Menu area={area} tabs={offered} current={current} onLogOut={() => setLeaving(true)} />
      <div className={styles.tab}>
        <SuspensionNotice />
        {current ? (
          <Widget key={current.id} widget={current} props={{}} />
        ) : forListers ? (
          <ListersOnly label={forListers.label} />
        ) : (
          <MissingTab area={area} named={Boolean(id)} />
        )}
      </div>
      <LogOutDialog open={leaving} onClose={() => setLeaving(false)} />
    </Container>
  );
}
