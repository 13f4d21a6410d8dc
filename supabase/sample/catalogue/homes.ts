import { chooseAmenities, type Amenity } from './amenities';
import { isModest, isUpmarket } from './areas';
import type { Dice } from './dice';
import type { HomeStyle } from './home-styles';
import type { Area, Deal, Premises } from './types';

const basics: Amenity[] = ['Water tank', 'Parking', 'Fitted kitchen', 'Stable utilities'];
const comforts: Amenity[] = ['Air conditioning', 'Backup power', 'Fast internet', '24/7 security'];
const luxuries: Amenity[] = ['24-hour maintenance', 'Gym', 'Tarred road'];

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function home(style: HomeStyle) {
  return (area: Area, dice: Dice, deal: Deal): Premises => {
    const bedrooms = dice.between(...style.bedrooms);
    const bathrooms = Math.max(1, bedrooms - dice.between(0, 1));
    const size = 200 + bedrooms * style.squareFeetPerBedroom + dice.between(-6, 12) * 10;
    const isFurnished = deal !== 'For Sale' && dice.chance(isUpmarket(area) ? 0.5 : 0.15);
    const { amenities, paragraph } = chooseAmenities(
      dice,
      [
        ...style.possible,
        ...basics,
        ...(isModest(area) ? [] : comforts),
        ...(isUpmarket(area) ? luxuries : []),
      ],
      style.certain,
    );
    const adjective = isFurnished ? 'Furnished' : dice.pick(style.adjectives);
    const name = `${adjective} ${bedrooms}-bedroom ${style.noun}`;
    const rooms = `${counted(bedrooms, 'bedroom')} and ${counted(bathrooms, 'bathroom')}`;

    return {
      columns: {
        title: `${name} ${dice.pick(['in', 'in', 'at'])} ${area.name}`,
        description: [
          `This ${adjective.toLowerCase()} ${style.noun} has ${rooms} in about ` +
            `${size.toLocaleString('en-GH')} sqft. ${dice.pick(style.layouts)}`,
          `It is ${area.setting}. ${paragraph}`,
        ].join('\n\n'),
        category: 'Residential',
        subcategory: style.subcategory,
        bedrooms,
        bathrooms,
        area: size,
        furnishing: isFurnished
          ? 'Furnished'
          : dice.pick(['Unfurnished', 'Unfurnished', 'Semi-furnished']),
        amenities,
      },
      salePrice: 480 * area.typicalRent ** 0.85 * bedrooms * style.priceFactor,
      monthlyRent:
        area.typicalRent * (0.4 + 0.3 * bedrooms) * style.priceFactor * (isFurnished ? 1.25 : 1),
      coverScenes: style.coverScenes,
      insideScenes: ['living-room', 'bedroom', 'kitchen', 'bathroom'],
    };
  };
}
