import { PreviewStep } from '../preview/preview-step';
import type { EditableListing } from '../types';
import { DetailsStep } from './details-step';
import { LocationStep } from './location-step';
import { PhotosStep } from './photos-step';
import { PriceStep } from './price-step';
import { PropertyStep } from './property-step';
import type { Step } from './steps';

const components = {
  property: PropertyStep,
  location: LocationStep,
  price: PriceStep,
  photos: PhotosStep,
  details: DetailsStep,
  preview: PreviewStep,
};

export function StepFields({ step, stored }: { step: Step; stored: EditableListing }) {
  const Fields = components[step.id];
  return <Fields stored={stored} />;
}
