import { useNavigate } from 'react-router-dom';
import { NoConnection } from './no-connection';

export default function OfflinePage() {
  const navigate = useNavigate();
  return <NoConnection onConnected={() => navigate('/', { replace: true })} />;
}
