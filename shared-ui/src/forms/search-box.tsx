import { Search, X } from 'lucide-react';
import { useId } from 'react';
import { IconButton } from '../actions/icon-button';
import { TextField, type TextFieldProps } from './text-field';

interface SearchBoxProps extends Omit<TextFieldProps, 'type' | 'prefix' | 'suffix'> {
  /** Offers a clear button while `value` has text. */
  onClear?: () => void;
}

/** A search input. It is not a form, so it can sit in one beside other filters. */
export function SearchBox({ onClear, id, ...props }: SearchBoxProps) {
  const generatedId = useId();
  const inputId = id ?? generatedId;

  function clear() {
    onClear?.();
    // The button is about to disappear, and focus would go with it.
    document.getElementById(inputId)?.focus();
  }

  return (
    <TextField
      hideLabel
      enterKeyHint="search"
      autoComplete="off"
      {...props}
      id={inputId}
      type="search"
      prefix={<Search size={20} aria-hidden />}
      suffix={
        onClear && props.value ? <IconButton label="Clear search" icon={X} onClick={clear} /> : null
      }
    />
  );
}
