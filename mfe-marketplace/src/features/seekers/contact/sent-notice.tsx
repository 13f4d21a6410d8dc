import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { Outcome } from './outcome';

const shownMilliseconds = 1500;

/** Says that the message went, then moves on. Back then skips the form. */
export function SentNotice({ next, replyTo }: { next: string; replyTo: string }) {
  const navigate = useNavigate();

  useEffect(() => {
    // The address travels as state, to stay out of links and logs.
    const leave = () => void navigate(next, { replace: true, state: { replyTo } });
    const timer = setTimeout(leave, shownMilliseconds);
    return () => clearTimeout(timer);
  }, [navigate, next, replyTo]);

  return <Outcome tone="success">Message sent successfully!</Outcome>;
}
