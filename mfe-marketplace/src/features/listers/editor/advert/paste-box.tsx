import { Alert, Button, Card, Checkbox, pluralise, TextArea, ui } from '@efie/shared-ui';
import type { Choices } from '../types';
import type { ListingValues } from '../values/listing-values';
import { AdvertCard } from './advert-card';
import type { Pasted, PastedAdvert } from './use-pasted';

interface PasteBoxProps {
  pasted: Pasted;
  adverts: PastedAdvert[];
  choices: Choices;
  onChange: (index: number, values: Partial<ListingValues>) => void;
  /** The advert that the shared photos are of. */
  pictured: number;
  onPictured: (index: number) => void;
}

export function PasteBox({
  pasted,
  adverts,
  choices,
  onChange,
  pictured,
  onPictured,
}: PasteBoxProps) {
  const { text, photos, failure, isReading } = pasted;
  const sharedPhotos = pluralise(photos.length, 'shared photo');
  const isAlone = adverts.length < 2;

  return (
    <Card className={ui.stack3}>
      <TextArea
        label="Paste an advert"
        rows={text ? 5 : 2}
        hint="The message that you send on WhatsApp, with one property or several. Or fill in the form below."
        value={text}
        onChange={({ target }) => pasted.setText(target.value)}
      />
      <p role="status" className={ui.note} hidden={!text && photos.length === 0}>
        {isReading
          ? 'Reading…'
          : adverts.length > 0 &&
            `Read ${pluralise(adverts.length, 'advert')}. Check it before you publish.`}
        {photos.length > 0 && isAlone && ` ${sharedPhotos} will be added.`}
      </p>
      {failure && (
        <Alert
          tone="error"
          action={
            <Button size="small" variant="secondary" onClick={pasted.retry}>
              Try again
            </Button>
          }
        >
          {failure}
        </Alert>
      )}
      {adverts.length > 0 && (
        <ul aria-label="What was read" className={ui.stack3}>
          {adverts.map(({ key, values, doubt }, index) => (
            <AdvertCard
              key={key}
              {...{ values, doubt, choices, isAlone }}
              onChange={(part) => onChange(index, part)}
            >
              {photos.length > 0 && !isAlone && (
                <Checkbox
                  label={`This one has the ${sharedPhotos}`}
                  checked={index === pictured}
                  onChange={() => onPictured(index)}
                />
              )}
            </AdvertCard>
          ))}
        </ul>
      )}
    </Card>
  );
}
