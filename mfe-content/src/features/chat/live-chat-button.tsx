import { useHost } from '@efie/contract';
import { Button, ButtonLink, useHydrated } from '@efie/shared-ui';
import { MessageCircle } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { loadAfterPage, openChat } from './chat-widget';

function WidgetButton({ script, fallback }: { script: string; fallback: string }) {
  const { reportError } = useHost();
  const navigate = useNavigate();
  const [isOpening, setOpening] = useState(false);
  const whileShown = useRef<AbortSignal>(undefined);

  useEffect(() => {
    const controller = new AbortController();
    whileShown.current = controller.signal;
    loadAfterPage(script, controller.signal);
    return () => controller.abort();
  }, [script]);

  async function open() {
    const signal = whileShown.current;
    if (!signal) return;
    setOpening(true);
    const hasOpened = await openChat(script, signal).catch(reportError);
    setOpening(false);
    if (!hasOpened && !signal.aborted) await navigate(fallback);
  }

  return (
    <Button icon={MessageCircle} busy={isOpening} onClick={() => void open()}>
      Live Chat
    </Button>
  );
}

/** Leads to `fallback` when no widget is configured, or it does not open. */
export function LiveChatButton({ fallback }: { fallback: string }) {
  const { chat } = useHost().config;
  if (useHydrated() && chat) return <WidgetButton script={chat.script} fallback={fallback} />;
  return (
    <ButtonLink to={fallback} icon={MessageCircle}>
      Live Chat
    </ButtonLink>
  );
}
