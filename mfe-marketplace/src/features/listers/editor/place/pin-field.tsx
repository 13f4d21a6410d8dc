import { Alert, Button, Skeleton, ui } from '@efie/shared-ui';
import { LocateFixed, MapPinOff } from 'lucide-react';
import { lazyPart } from '../../../../shared/lazy-part';
import location from '../../../seekers/listing/map/location.module.css';
import { useLocationDetection } from '../../../seekers/search/distance/use-location-detection';
import { distanceOutside } from '../../places';
import { Typed } from '../fields';
import { useListingForm } from '../form-context';

import { point } from '../values/parsers';

const PinMap = lazyPart({
  load: () => import(/* webpackChunkName: 'pin-map' */ './pin-map'),
  placeholder: <Skeleton height="100%" />,
  failure: 'The map could not be loaded',
});

/** To about a metre. */
const decimals = 5;

export function PinField() {
  const { values, choices, change, leave } = useListingForm();
  const place = choices.places.find(({ id }) => String(id) === values.placeId);
  const read = point(values.pin.trim());
  const pin = 'value' in read ? read.value : undefined;

  function setPin(degrees: number[]) {
    change({ pin: degrees.map((degree) => degree.toFixed(decimals)).join(', ') });
    leave('pin');
  }

  const { detect, isDetecting, failure } = useLocationDetection(
    (near) => setPin(near.split(',').map(Number)),
    decimals,
  );
  const kilometres = pin && place && distanceOutside(place, pin);
  const warning =
    failure ??
    (kilometres &&
      `The pin is about ${kilometres} km from ${place.name}. Check that it is in the right place.`);

  return (
    <>
      <div className={location.frame}>
        <PinMap pin={pin} place={place} onPin={({ lat, lng }) => setPin([lat, lng])} />
      </div>
      <div className={ui.row2}>
        <Button variant="secondary" icon={LocateFixed} busy={isDetecting} onClick={detect}>
          I am at the property
        </Button>
        {values.pin && (
          <Button variant="ghost" icon={MapPinOff} onClick={() => change({ pin: '' })}>
            Remove the pin
          </Button>
        )}
      </div>
      {warning && <Alert tone="warning">{warning}</Alert>}
      <Typed
        name="pin"
        optional
        hint="Tap the map or drag the pin, or paste them from a maps app. With a keyboard, move the map with the arrows and press Enter."
      />
    </>
  );
}
