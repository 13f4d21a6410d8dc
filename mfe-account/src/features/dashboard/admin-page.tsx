import { withStore } from '../../with-store';
import { areas } from './areas';
import { AreaLayout } from './area-layout';

function AdminPage() {
  return <AreaLayout area={areas.admin} />;
}

export default withStore(AdminPage);
