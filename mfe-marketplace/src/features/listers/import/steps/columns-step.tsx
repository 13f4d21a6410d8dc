import { Alert, Button, pluralise, SelectField, ui } from '@efie/shared-ui';
import { useRef, useState, type ReactNode } from 'react';
import { useAgents } from '../../team/team-api';
import { fieldNames, fields, type FieldName } from '../columns/fields';
import { remap } from '../columns/guess-columns';
import { columnName, samplesOf } from '../columns/table';
import styles from '../import.module.css';
import { ForAllRows } from './for-all-rows';
import { Panel } from './panel';
import { Step, type FileProps, type SettingsProps } from './step';

interface ColumnsStepProps extends FileProps, SettingsProps {
  onBack: () => void;
  onNext: () => void;
  children: ReactNode;
}

const options = fieldNames
  .map((name) => ({ value: name, label: fields[name].label }))
  .sort((one, other) => one.label.localeCompare(other.label));

const shortened = (text: string) => (text.length > 70 ? `${text.slice(0, 69)}…` : text);

export function ColumnsStep(props: ColumnsStepProps) {
  const { fileName, table, settings, onChange, onBack, onNext, children } = props;
  const { mapping } = settings;
  const hasAgents = Boolean(useAgents());
  const sharedValues = useRef<HTMLDivElement>(null);
  const [hasTried, setTried] = useState(false);
  const obstacle =
    (table.rows.length === 0 && 'There are no rows under these headings.') ||
    (!mapping.some(Boolean) && 'Say what at least one column holds.');

  function next() {
    setTried(true);
    const invalid = sharedValues.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (invalid) invalid.focus();
    else if (!obstacle) onNext();
  }

  return (
    <Step
      title="Match the columns"
      lead={`Step 1 of 2 · ${fileName} · ${pluralise(table.rows.length, 'row')}`}
    >
      {children}
      <Panel
        title="Your columns"
        lead="These are guessed from the headings. Change any that is wrong."
      >
        <div className={styles.tiles}>
          {mapping.map((field, index) => (
            <SelectField
              key={index}
              label={columnName(table, index)}
              hint={shortened(samplesOf(table, index, 3).join(' · ')) || 'Empty'}
              value={field ?? ''}
              options={options.filter(
                ({ value }) => hasAgents || value !== 'agent' || value === field,
              )}
              onChange={({ target }) =>
                onChange({ mapping: remap(mapping, index, (target.value as FieldName) || null) })
              }
            >
              <option value="">Do not import</option>
            </SelectField>
          ))}
        </div>
      </Panel>
      <div ref={sharedValues}>
        <ForAllRows settings={settings} onChange={onChange} showsAllErrors={hasTried} />
      </div>
      {hasTried && obstacle && <Alert tone="error">{obstacle}</Alert>}
      <div className={ui.row3}>
        <Button onClick={next}>Preview</Button>
        <Button variant="ghost" onClick={onBack}>
          Choose another file
        </Button>
      </div>
    </Step>
  );
}
