import { useAuth } from '@efie/contract';
import { Button, ButtonLink, Chip, EmptyState, PageHeader, ui } from '@efie/shared-ui';
import { Lock, RotateCw } from 'lucide-react';
import { useDispatch } from 'react-redux';
import { Navigate, useParams } from 'react-router-dom';
import { consolePath } from './addresses';
import { api } from './api';
import { AppPage } from './apps/app-page';
import { AppsOverview } from './apps/apps-overview';
import { useConsoleViewQuery } from './apps/releases-api';
import styles from './console.module.css';
import { History } from './history/history';
import { Teams } from './teams/teams';

function NoRights() {
  const { user } = useAuth();
  return (
    <EmptyState
      icon={Lock}
      headingLevel={1}
      title="You cannot open this page"
      text={`It is for people who may release an app, and you are signed in as ${user?.email}. An admin can give you that right.`}
      action={<ButtonLink to="/">Return Home</ButtonLink>}
    />
  );
}

export function ConsoleLayout() {
  const overview = useConsoleViewQuery({});
  const isAdmin = useAuth().user?.role === 'admin';
  const dispatch = useDispatch();
  const { view, app } = useParams();
  if (overview.error?.code === 'PT403') return <NoRights />;

  function content() {
    if (app) return <AppPage key={app} app={app} />;
    if (view === 'history') return <History />;
    if (view === 'teams') return <Teams />;
    return view ? <Navigate replace to={consolePath} /> : <AppsOverview result={overview} />;
  }

  const chip = (label: string, name?: string) => (
    <Chip to={name ? `${consolePath}/${name}` : consolePath} selected={view === name}>
      {label}
    </Chip>
  );
  return (
    <div className={styles.page}>
      <PageHeader
        title="Releases"
        lead="Choose what visitors get. A change shows on their next page load."
      />
      <div className={styles.bar}>
        <nav aria-label="Releases" className={ui.row2}>
          {chip('Apps')}
          {chip('History', 'history')}
          {isAdmin && chip('Teams', 'teams')}
        </nav>
        <Button
          variant="ghost"
          size="small"
          icon={RotateCw}
          aria-label="Refresh"
          busy={overview.isFetching && !overview.isLoading}
          onClick={() => dispatch(api.util.invalidateTags(['Releases', 'Teams']))}
        >
          <span className={styles.wideOnly}>Refresh</span>
        </Button>
      </div>
      {content()}
    </div>
  );
}
