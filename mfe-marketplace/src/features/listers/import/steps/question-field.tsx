import { SelectField } from '@efie/shared-ui';
import type { Question } from '../plan/questions';
import type { SettingsProps } from './step';

export function QuestionField({
  question: { key, label, hint, options, answer },
  settings,
  onChange,
}: SettingsProps & { question: Question }) {
  function choose(chosen: string) {
    const { mapping = settings.mapping } = options.find(({ value }) => value === chosen) ?? {};
    onChange({ mapping, answers: { ...settings.answers, [key]: chosen } });
  }

  return (
    <SelectField
      label={label}
      hint={hint}
      value={answer ?? ''}
      options={options.map((option) => ({ value: option.value, label: option.label }))}
      onChange={({ target }) => choose(target.value)}
    >
      {!answer && <option value="">Choose…</option>}
    </SelectField>
  );
}
