import { Chosen, Part, Typed } from '../fields';
import { useListingForm } from '../form-context';
import { PinField } from '../place/pin-field';
import { PlacePicker } from '../place/place-picker';

const precisions = [
  {
    value: 'approximate',
    label: 'Approximate',
    description: 'A point within about 650 metres. The GPS address stays private.',
  },
  { value: 'exact', label: 'Exact', description: 'Anyone sees the pin and the GPS address.' },
];

const usualAddress = /^[A-Z][A-Z\d]{1,2}-\d{3,4}-\d{3,4}$/i;

export function LocationStep() {
  const { values } = useListingForm();
  const address = values.digitalAddress.trim();

  return (
    <>
      <Part title="Where is it?">
        <PlacePicker />
        <Typed
          name="location"
          optional
          hint='Shown instead of the name above, such as "East Legon, near the mall".'
        />
      </Part>
      <Part title="Map pin" lead="Without a pin, the listing is not on the map.">
        <PinField />
        <Typed
          name="digitalAddress"
          optional
          autoCapitalize="characters"
          hint={
            address && !usualAddress.test(address)
              ? 'Check this: one usually looks like GA-144-3422. It will be saved as typed.'
              : 'Such as GA-144-3422.'
          }
        />
        {values.pin && <Chosen name="precision" variant="cards" options={precisions} />}
      </Part>
    </>
  );
}
