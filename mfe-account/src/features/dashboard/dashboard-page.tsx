import { useAuth } from '@efie/contract';
import { Navigate, useParams } from 'react-router-dom';
import { withStore } from '../../with-store';
import { areas } from './areas';
import { AreaLayout } from './area-layout';

function DashboardPage() {
  const { user } = useAuth();
  const { tab } = useParams();
  if (user?.role === 'admin' && !tab) return <Navigate replace to={areas.admin.path} />;
  return <AreaLayout area={areas.dashboard} />;
}

export default withStore(DashboardPage);
