import { Button } from '@efie/shared-ui';
import { Flag } from 'lucide-react';
import { useReportDialog } from './use-report-dialog';

export function ReportListingButton({ listingId }: { listingId: number }) {
  const { open, dialog } = useReportDialog({ listingId });
  return (
    <>
      <Button variant="ghost" size="small" icon={Flag} block onClick={open}>
        Report this listing
      </Button>
      {dialog}
    </>
  );
}
