import { useAuth } from '@efie/contract';
import { Container } from '@efie/shared-ui';
import { PageSkeleton } from '../remotes/page-skeleton';
import { withStore } from './api';
import { ConsoleLayout } from './console-layout';
import { ConsoleLogin } from './sign-in/console-login';

/** Uses nothing of any remote, because it is what repairs them. */
function ConsolePage() {
  const { status } = useAuth();
  if (status === 'loading') return <PageSkeleton />;
  if (status === 'signed-out') return <ConsoleLogin />;
  return (
    <Container>
      <ConsoleLayout />
    </Container>
  );
}

export default withStore(ConsolePage);
