import { useHost } from '@efie/contract';
import { Button, saveFile } from '@efie/shared-ui';
import { Download } from 'lucide-react';
import { failureMessage } from '../../../shared/failure-message';
import { SettingCard } from '../setting-card';
import { useExportDataMutation } from './export-data';

const note = 'Amounts of money are in pesewas: 100 make GH₵1.';

export function ExportCard() {
  const { toast } = useHost();
  const [exportData, { isLoading, reset }] = useExportDataMutation();

  async function download() {
    const { data, error } = await exportData(undefined);
    if (error) return toast.error(failureMessage('Failed to download your data', error));
    const text = JSON.stringify({ note, ...data }, null, 2);
    saveFile(`my-data-${data.exportedAt.slice(0, 10)}.json`, text, 'application/json');
    reset();
  }

  return (
    <SettingCard
      title="Your data"
      lead="One JSON file with your account, what you have written and saved, and links to your pictures."
    >
      <Button variant="secondary" icon={Download} busy={isLoading} onClick={() => void download()}>
        Download my data
      </Button>
    </SettingCard>
  );
}
