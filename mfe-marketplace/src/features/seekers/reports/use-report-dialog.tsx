import { useState } from 'react';
import { lazyPart } from '../../../shared/lazy-part';
import type { ReportSubject } from './report-rules';

const ReportDialog = lazyPart({
  load: () => import(/* webpackChunkName: 'report' */ './report-dialog'),
  placeholder: null,
  failure: 'The report form could not be loaded',
});

/** The caller renders `dialog`, whose code is fetched when `open` is first called. */
export function useReportDialog(subject: ReportSubject) {
  const [isOpen, setOpen] = useState(false);
  return {
    open: () => setOpen(true),
    dialog: isOpen && <ReportDialog subject={subject} onClose={() => setOpen(false)} />,
  };
}
