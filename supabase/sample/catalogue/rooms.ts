import { chooseAmenities } from './amenities';
import type { Dice } from './dice';
import type { Area, Premises } from './types';

interface RoomStyle {
  subcategory: string;
  squareFeet: number;
  shareOfTypicalRent: number;
  titles: string[];
  openings: string[];
}

function room(style: RoomStyle) {
  return (area: Area, dice: Dice): Premises => {
    const { amenities, paragraph } = chooseAmenities(dice, [
      'Own prepaid meter',
      'Water tank',
      'Walled and gated',
      'Borehole',
      'Stable utilities',
    ]);
    const monthlyRent = area.typicalRent * style.shareOfTypicalRent;

    return {
      columns: {
        title: `${dice.pick(style.titles)} in ${area.name}`,
        description: `${dice.pick(style.openings)}\n\nIt is ${area.setting}. ${paragraph}`,
        category: 'Residential',
        subcategory: style.subcategory,
        bedrooms: 1,
        bathrooms: 1,
        area: style.squareFeet + dice.between(0, 6) * 10,
        furnishing: 'Unfurnished',
        amenities,
      },
      salePrice: monthlyRent * 200,
      monthlyRent,
      coverScenes: ['compound-house', 'single-room'],
      insideScenes: ['single-room', 'bathroom'],
    };
  };
}

export const chamberAndHall = room({
  subcategory: 'Chamber and Hall',
  squareFeet: 340,
  shareOfTypicalRent: 0.4,
  titles: [
    'Chamber and hall self-contained',
    'Neat chamber and hall with porch',
    'Newly painted chamber and hall',
    'Roomy chamber and hall',
    'Tiled chamber and hall with kitchen',
  ],
  openings: [
    'A bedroom and a separate hall, with a kitchen and washroom of their own.',
    'The hall takes a full sofa set, and the chamber a double bed and a wardrobe.',
    'One of four units in a calm compound. The landlord lives elsewhere.',
  ],
});

export const singleRoom = room({
  subcategory: 'Single Room',
  squareFeet: 150,
  shareOfTypicalRent: 0.22,
  titles: [
    'Single room self-contained',
    'Single room with its own washroom',
    'Tidy single room with porch',
  ],
  openings: [
    'A tiled room with a ceiling fan and its own washroom, right for a student or a first job.',
    'A bright room in a friendly compound house, with a washroom inside and a corner for cooking.',
  ],
});
