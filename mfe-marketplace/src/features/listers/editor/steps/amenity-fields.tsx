import { IconButton, storableText, TextField } from '@efie/shared-ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Ticked } from '../fields';
import { useListingForm } from '../form-context';

const ofLand = ['security', 'stable-utilities', 'walled-and-gated', 'borehole', 'tarred-road'];

export function AmenityFields() {
  const { values, reading, choices, change } = useListingForm();
  const [text, setText] = useState('');
  const offered = choices.amenities
    .filter(({ slug }) => values.category !== 'Land' || ofLand.includes(slug))
    .map(({ name }) => name);

  function add() {
    const typed = storableText(text);
    setText('');
    if (!typed) return;
    const known = [...values.amenities, ...offered].find(
      (name) => name.toLowerCase() === typed.toLowerCase(),
    );
    change({ amenities: [...new Set([...values.amenities, known ?? typed])] });
  }

  return (
    <>
      <Ticked name="amenities" options={offered} />
      <TextField
        name="amenities"
        label="Another amenity"
        optional
        maxLength={60}
        error={reading.problems.amenities}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onBlur={add}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          add();
        }}
        suffix={<IconButton label="Add this amenity" icon={Plus} onClick={add} />}
      />
    </>
  );
}
