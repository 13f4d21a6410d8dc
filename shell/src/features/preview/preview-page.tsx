import { useAuth, useHost } from '@efie/contract';
import { Button, ButtonLink, Container, EmptyState, ErrorState } from '@efie/shared-ui';
import { Eye, Lock } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useParams } from 'react-router-dom';
import { consolePath } from '../releases/addresses';
import { ConsoleLogin } from '../releases/sign-in/console-login';
import { PageSkeleton } from '../remotes/page-skeleton';
import { askAboutPreview, type Answer } from './ask-about-preview';

/** A link alone must never change which code a signed-in browser runs, so this page asks first. */
function Confirmation() {
  const host = useHost();
  const { app = '', release = '' } = useParams();
  const [answer, setAnswer] = useState<Answer>();
  const [isStarting, setIsStarting] = useState(false);

  useEffect(() => {
    if (!answer) void askAboutPreview(host, 'GET', app, release).then(setAnswer);
  }, [host, app, release, answer]);

  async function start() {
    setIsStarting(true);
    const started = await askAboutPreview(host, 'POST', app, release);
    // A new document, because a tab keeps the releases that it loaded.
    if ('firstPage' in started) return window.location.replace(started.firstPage);
    setAnswer(started);
    setIsStarting(false);
  }

  if (!answer) return <PageSkeleton />;
  return (
    <Container size="prose">
      {'failed' in answer && (
        <ErrorState
          headingLevel={1}
          title="The preview could not be opened"
          onRetry={() => setAnswer(undefined)}
        />
      )}
      {'refusal' in answer && (
        <EmptyState
          icon={Lock}
          headingLevel={1}
          title="You cannot preview this release"
          text={answer.refusal}
          action={<ButtonLink to="/">Return Home</ButtonLink>}
        />
      )}
      {'firstPage' in answer && (
        <EmptyState
          icon={Eye}
          headingLevel={1}
          title={`Preview this release of ${app}?`}
          text={`For one hour this browser gets ${app} ${release} inside the live site. Nobody else does. It runs with your login and on real data, so whatever you do in it is real.`}
          action={
            <>
              <Button busy={isStarting} onClick={start}>
                Start preview
              </Button>
              <ButtonLink to={`${consolePath}/apps/${app}`} variant="secondary">
                Cancel
              </ButtonLink>
            </>
          }
        />
      )}
    </Container>
  );
}

export default function PreviewPage() {
  const { status } = useAuth();
  if (status === 'loading') return <PageSkeleton />;
  // The console's own form, because the account app may be what needs the new release.
  return status === 'signed-out' ? <ConsoleLogin /> : <Confirmation />;
}
