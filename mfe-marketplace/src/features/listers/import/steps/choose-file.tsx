import { useHost } from '@efie/contract';
import { Alert, Spinner } from '@efie/shared-ui';
import { FileSpreadsheet } from 'lucide-react';
import { useState, useTransition } from 'react';
import { FilePicker } from '../../../../shared/forms/file-picker';
import { openFile } from '../columns/open-file';
import styles from '../import.module.css';
import { SheetError } from '../sheet/sheet';

export type ChosenFile = Awaited<ReturnType<typeof openFile>> & { name: string };

export function ChooseFile({ onRead }: { onRead: (file: ChosenFile) => void }) {
  const { reportError } = useHost();
  const [failure, setFailure] = useState<{ name: string; message: string }>();
  const [isReading, startTransition] = useTransition();

  async function read(file: File) {
    try {
      onRead({ ...(await openFile(file)), name: file.name });
    } catch (error) {
      const isExplained = error instanceof SheetError;
      if (!isExplained) reportError(error);
      setFailure({
        name: file.name,
        message: isExplained ? error.message : 'It could not be read.',
      });
    }
  }

  return (
    <div className={styles.tight}>
      <FilePicker
        icon={FileSpreadsheet}
        label="Choose a spreadsheet"
        hint="Excel (.xlsx), CSV or TSV, up to 20,000 rows and 20 MB"
        accept=".xlsx,.csv,.tsv,.txt,.xls,text/csv,text/comma-separated-values,text/tab-separated-values"
        onPick={([file]) => file && !isReading && startTransition(() => read(file))}
      />
      {isReading && <Spinner label="Reading the file" />}
      {failure && !isReading && (
        <Alert tone="error" title={`${failure.name} cannot be imported`}>
          {failure.message}
        </Alert>
      )}
    </div>
  );
}
