import { withStore } from '../../with-store';
import { areas } from './areas';
import { Frame } from './frame';

function AdminPage() {
  return <Frame area={areas.admin} />;
}

export default withStore(AdminPage);
