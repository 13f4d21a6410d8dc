import { useHost } from '@efie/contract';
import { Button, ButtonLink, Disclosure, Table, ui } from '@efie/shared-ui';
import { Camera, Download } from 'lucide-react';
import { useState } from 'react';
import { needsPhotosPath } from '../../../../shared/paths';
import { useAgents } from '../../team/team-api';
import { exportRows, templateRows } from '../stored/listing-cells';
import { useGetPortfolio } from '../stored/use-get-portfolio';
import { fields } from '../columns/fields';
import styles from '../import.module.css';
import { saveSheet, type SheetFormat } from '../sheet/save-sheet';
import { Panel } from './panel';

interface FormatButtonsProps {
  name: string;
  busyFormat?: SheetFormat;
  onSave: (format: SheetFormat) => unknown;
}

function FormatButtons({ name, busyFormat, onSave }: FormatButtonsProps) {
  return (
    <div className={ui.row3}>
      {(['xlsx', 'csv'] as const).map((format) => {
        const label = format === 'csv' ? 'CSV' : 'Excel';
        return (
          <Button
            key={format}
            variant="secondary"
            icon={Download}
            aria-label={`${name} as ${label}`}
            busy={busyFormat === format}
            onClick={() => onSave(format)}
          >
            {label}
          </Button>
        );
      })}
    </div>
  );
}

function ExportButtons() {
  const { config, toast } = useHost();
  const getPortfolio = useGetPortfolio();
  const [busyFormat, setBusyFormat] = useState<SheetFormat>();

  async function save(format: SheetFormat) {
    setBusyFormat(format);
    try {
      const portfolio = await getPortfolio();
      const name = `listings-${new Date().toISOString().slice(0, 10)}`;
      if (portfolio.listings.length === 0) toast.error('You have no listings to export yet.');
      else saveSheet(name, format, exportRows(portfolio, config.siteUrl));
    } catch {
      toast.error('Your listings could not be exported. Check your connection and try again.');
    }
    setBusyFormat(undefined);
  }

  return <FormatButtons name="Export" busyFormat={busyFormat} onSave={save} />;
}

export function OtherTools() {
  const hasAgents = Boolean(useAgents());
  return (
    <>
      <div className={styles.tiles}>
        <Panel
          level={2}
          title="Template"
          lead="Your own columns will do. If you have no spreadsheet yet, start from this one."
        >
          <FormatButtons
            name="Template"
            onSave={(format) => saveSheet('listings-template', format, templateRows(hasAgents))}
          />
        </Panel>
        <Panel
          level={2}
          title="Export"
          lead="Download all your listings. Edit the file and import it to update them together."
        >
          <ExportButtons />
        </Panel>
        <Panel
          level={2}
          title="Needs photos"
          lead="Add pictures listing by listing, or many at once when they are named by reference."
        >
          <div className={ui.row3}>
            <ButtonLink to={needsPhotosPath} variant="secondary" icon={Camera}>
              Add photos
            </ButtonLink>
          </div>
        </Panel>
      </div>
      <Disclosure summary="What each column can hold">
        <div className={styles.tight}>
          <p>
            Every column is optional. With a reference of your own, importing again updates the
            listing. An empty cell changes nothing.
          </p>
          <Table
            caption="Columns"
            hideCaption
            rows={Object.values(fields).filter((field) => hasAgents || field !== fields.agent)}
            rowKey={({ label }) => label}
            columns={[
              { header: 'Column', cell: ({ label }) => label },
              {
                header: 'For example',
                cell: ({ example, choices }) => example ?? choices?.join(', '),
              },
            ]}
          />
        </div>
      </Disclosure>
    </>
  );
}
