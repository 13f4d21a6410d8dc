import { SelectField } from '@efie/shared-ui';
import { useAgents } from '../../team/team-api';
import { fields, type FieldName } from '../columns/fields';
import { unmappedFields } from '../columns/guess-columns';
import styles from '../import.module.css';
import { Panel } from './panel';
import { SharedValueField } from './shared-value-field';
import type { SettingsProps } from './step';

const oftenMissing: FieldName[] = ['deal', 'kind', 'location', 'contactName', 'phone'];

export function ForAllRows({
  showsAllErrors,
  ...props
}: SettingsProps & { showsAllErrors: boolean }) {
  const { mapping, forAllRows } = props.settings;
  const hasAgents = Boolean(useAgents());
  const missing = unmappedFields(mapping).filter(
    (field) => !fields[field].isOwn && (hasAgents || field !== 'agent'),
  );
  const offered = new Set([...oftenMissing, ...(Object.keys(forAllRows) as FieldName[])]);
  const others = missing.filter((field) => !offered.has(field));

  return (
    <Panel
      title="The same for all rows"
      lead="Your file has no column for these. A value that you give here goes to every row, and contact details are shown on the listings."
    >
      <div className={styles.tiles}>
        {[...offered]
          .filter((field) => missing.includes(field))
          .map((field) => (
            <SharedValueField key={field} field={field} showsError={showsAllErrors} {...props} />
          ))}
        <SelectField
          label="Add another"
          value=""
          options={others.map((field) => ({ value: field, label: fields[field].label }))}
          onChange={({ target }) =>
            props.onChange({ forAllRows: { ...forAllRows, [target.value]: '' } })
          }
        >
          <option value="">Choose…</option>
        </SelectField>
      </div>
    </Panel>
  );
}
