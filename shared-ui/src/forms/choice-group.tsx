import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import hiddenStyles from '../layout/visually-hidden.module.css';
import styles from './choice-group.module.css';
import { FieldMessages } from './field-messages';
import fieldStyles from './field.module.css';
import { useField, type FieldProps } from './use-field';

export interface Choice<Value extends string | number = string> {
  value: Value;
  label: ReactNode;
  /** A second line, for cards. */
  description?: ReactNode;
  icon?: LucideIcon;
}

interface ChoiceGroupProps<Value extends string | number>
  extends
    Omit<FieldProps, 'optional'>,
    Omit<ComponentProps<'input'>, 'type' | 'value' | 'defaultValue' | 'children'> {
  options: readonly Choice<Value>[];
  variant?: 'pills' | 'cards';
  value?: Value;
  defaultValue?: Value;
  /** Like `onChange`, but given the option's own typed value. */
  onValueChange?: (value: Value) => void;
}

/** Radio buttons. `ref` and the native props go to each one, as react-hook-form expects. */
export function ChoiceGroup<Value extends string | number>({
  options,
  variant = 'pills',
  value,
  defaultValue,
  onValueChange,
  onChange,
  ...props
}: ChoiceGroupProps<Value>) {
  const { field, control, native } = useField(props);
  const stateOf = (option: Value) =>
    value === undefined
      ? { defaultChecked: option === defaultValue }
      : { checked: option === value };

  return (
    <fieldset role="radiogroup" {...control} className={clsx(fieldStyles.field, field.className)}>
      <legend className={field.hideLabel ? hiddenStyles.hidden : fieldStyles.label}>
        {field.label}
      </legend>
      <div className={styles[variant]}>
        {options.map(({ value: option, label, description, icon: Icon }, index) => (
          <label key={option} className={styles.choice}>
            <input
              name={field.id}
              {...native}
              {...stateOf(option)}
              type="radio"
              value={option}
              className={styles.radio}
              aria-labelledby={`${field.id}-${index}`}
              aria-describedby={description ? `${field.id}-${index}-description` : undefined}
              onChange={(event) => {
                onChange?.(event);
                onValueChange?.(option);
              }}
            />
            {Icon && (
              <Icon size={variant === 'cards' ? 24 : 16} aria-hidden className={styles.icon} />
            )}
            <span className={styles.text}>
              <span id={`${field.id}-${index}`}>{label}</span>
              {description && (
                <span id={`${field.id}-${index}-description`} className={styles.description}>
                  {description}
                </span>
              )}
            </span>
          </label>
        ))}
      </div>
      <FieldMessages field={field} />
    </fieldset>
  );
}
