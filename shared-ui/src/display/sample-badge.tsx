import { Badge } from './badge';

/** Marks content that ships with the site, so that nobody takes it for a real offer. */
export function SampleBadge({ className }: { className?: string }) {
  return (
    <Badge title="Sample content, shown as an example" className={className}>
      Sample
    </Badge>
  );
}
