import { TextField } from '@efie/shared-ui';
import { useCombobox } from 'downshift';
import { MapPin } from 'lucide-react';
import { useId, useState } from 'react';
import suggestions from '../../../../shared/place-suggestions/place-suggestions.module.css';
import { listingFields } from '../../fields/listing-fields';
import { useListingForm } from '../form-context';
import { findPlaces, namedPlace } from './find-places';
import styles from './place.module.css';

export function PlacePicker() {
  const { values, errors, choices, change, leave } = useListingForm();
  const chosen = choices.places.find(({ id }) => String(id) === values.placeId);
  const [typed, setTyped] = useState<string>();
  const text = typed ?? chosen?.label ?? '';
  const found = findPlaces(text, choices.places);
  const inputId = useId();

  const { isOpen, getInputProps, getMenuProps, getItemProps } = useCombobox({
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
            setTyped(value);
            change({ placeId: String(namedPlace(value, choices.places)?.id ?? '') });
          },
          onBlur() {
            if (chosen) setTyped(undefined);
            leave('placeId');
          },
        })}
        name="placeId"
        prefix={<MapPin size={18} aria-hidden />}
        error={errors.placeId}
        hint="Not listed? Choose the nearest town or the region, and name it below."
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
