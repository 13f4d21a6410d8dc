import { TextField } from '@efie/shared-ui';
import { useCombobox } from 'downshift';
import { MapPin } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import suggestions from '../../../../shared/place-suggestions/place-suggestions.module.css';
import { usePlaceSuggestions } from '../../../../shared/place-suggestions/use-place-suggestions';
import { listingFields } from '../../fields/listing-fields';
import type { PlaceMatch } from '../../places';
import { useMatchPlacesMutation } from '../choices-api';
import { useListingForm } from '../form-context';
import styles from './place.module.css';

export function PlacePicker() {
  const { values, errors, choices, change, leave } = useListingForm();
  const chosen = choices.places.find(({ id }) => String(id) === values.placeId);
  const [typed, setTyped] = useState<string>();
  const [hasLeft, setLeft] = useState(false);
  const words = typed?.trim() ?? '';
  const [match] = useMatchPlacesMutation();
  const text = typed ?? chosen?.label ?? '';
  const suggested = usePlaceSuggestions(words);
  const found = words
    ? suggested
    : choices.places.filter(({ kind }) => kind === 'city').slice(0, 6);

  /** A whole name needs no choosing. Other words are kept as the lister's own when they move on. */
  const settle = useEffectEvent(({ placeId, isWhole }: PlaceMatch) => {
    if (!isWhole && !hasLeft) return;
    // A name that two places have is chosen from the list.
    const keepsWords = !isWhole && !values.location && (placeId ?? suggested.length === 0);
    change({ placeId: String(placeId ?? ''), ...(keepsWords && { location: words }) });
    if (hasLeft && placeId) setTyped(undefined);
  });

  useEffect(() => {
    if (!words) return;
    let isCurrent = true;
    async function ask() {
      const { data: [answer] = [] } = await match({ addresses: [{ text: words }] });
      if (isCurrent && answer) settle(answer);
    }
    const timer = setTimeout(() => void ask(), hasLeft ? 0 : 150);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [words, hasLeft, match]);

  const inputId = useId();
  const { isOpen, getInputProps, getMenuProps, getItemProps } = useCombobox<{
    id: number;
    label: string;
  }>({
    inputId,
    items: found,
    inputValue: text,
    selectedItem: null,
    itemToString: (place) => place?.label ?? '',
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      setTyped(undefined);
      change({ placeId: String(selectedItem.id) });
    },
  });
  const isExpanded = isOpen && found.length > 0;

  return (
    <div className={styles.picker}>
      <TextField
        {...getInputProps({
          label: listingFields.placeId.label,
          'aria-labelledby': undefined,
          'aria-expanded': isExpanded,
          onChange({ currentTarget: { value } }) {
            setLeft(false);
            setTyped(value);
            change({ placeId: '' });
          },
          onBlur() {
            if (chosen) setTyped(undefined);
            setLeft(true);
            leave('placeId');
          },
        })}
        name="placeId"
        prefix={<MapPin size={18} aria-hidden />}
        error={errors.placeId}
        hint="Not listed? Name it below, and choose its town here or place the pin."
      />
      <ul
        {...getMenuProps({ 'aria-label': 'Places' })}
        hidden={!isExpanded}
        className={`${suggestions.list} ${styles.list}`}
      >
        {found.map((place, index) => (
          <li key={place.id} {...getItemProps({ item: place, index })}>
            {place.label}
          </li>
        ))}
      </ul>
    </div>
  );
}
