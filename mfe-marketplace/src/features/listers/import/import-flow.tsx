import { Alert } from '@efie/shared-ui';
import { useState } from 'react';
import { guessColumns } from './columns/guess-columns';
import type { Table } from './columns/table';
import type { Settings } from './plan/plan';
import { recallSettings, rememberSettings } from './remembered-settings';
import type { ChosenFile } from './steps/choose-file';
import { ColumnsStep } from './steps/columns-step';
import { PreviewStep } from './steps/preview-step';
import { RunStep } from './steps/run-step';
import { TableSource } from './steps/table-source';
import { useImportRun } from './steps/use-import-run';

export function ImportFlow({ file, onClose }: { file: ChosenFile; onClose: () => void }) {
  const [{ sheet, table }, setSource] = useState({ sheet: file.sheet, table: file.table });
  const [isPreviewing, setPreviewing] = useState(false);
  const [recalled] = useState(() => recallSettings(file.name, file.table));
  const [settings, setSettings] = useState<Settings>(() => ({
    mapping: guessColumns(table),
    forAllRows: {},
    rates: {},
    answers: {},
    placeAnswers: {},
    publish: false,
    ...recalled,
  }));
  const { run, start, stop, resume } = useImportRun();
  const onChange = (changes: Partial<Settings>) => setSettings((old) => ({ ...old, ...changes }));
  const shared = { fileName: file.name, table, settings };

  function changeSource(source: { sheet: typeof sheet; table: Table }) {
    setSource(source);
    onChange({
      mapping: guessColumns(source.table),
      answers: {},
      ...recallSettings(file.name, source.table),
    });
  }

  if (run)
    return <RunStep {...shared} run={run} onStop={stop} onResume={resume} onClose={onClose} />;
  if (isPreviewing) {
    return (
      <PreviewStep
        {...shared}
        sheets={file.sheets}
        onChange={onChange}
        onBack={() => setPreviewing(false)}
        onImport={(rows, labels) => {
          rememberSettings(file.name, table, settings);
          start(rows, labels);
        }}
      />
    );
  }
  return (
    <ColumnsStep
      {...shared}
      onChange={onChange}
      onBack={onClose}
      onNext={() => setPreviewing(true)}
    >
      {recalled && <Alert>Your answers from the last import of this file are filled in.</Alert>}
      <TableSource
        sheets={file.sheets.filter(({ isHidden }) => !isHidden)}
        sheet={sheet}
        table={table}
        onChange={changeSource}
      />
    </ColumnsStep>
  );
}
