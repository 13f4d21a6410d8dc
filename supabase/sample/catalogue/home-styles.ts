import type { Scene } from '../illustrations';
import type { Amenity } from './amenities';

export interface HomeStyle {
  subcategory: string;
  noun: string;
  bedrooms: [least: number, most: number];
  squareFeetPerBedroom: number;
  /** Against an apartment with as many bedrooms. */
  priceFactor: number;
  coverScenes: Scene[];
  certain: Amenity[];
  possible: Amenity[];
  adjectives: string[];
  layouts: string[];
}

export const apartment: HomeStyle = {
  subcategory: 'Apartment',
  noun: 'apartment',
  bedrooms: [1, 3],
  squareFeetPerBedroom: 360,
  priceFactor: 1,
  coverScenes: ['apartment-block', 'living-room'],
  certain: ['Balcony'],
  possible: ['Own prepaid meter', 'Fast internet'],
  adjectives: ['Bright', 'Modern', 'Airy', 'Newly built', 'Well-kept', 'Smart'],
  layouts: [
    'It is on the first floor of a small block, with windows on two sides.',
    'The living and dining room is open plan, and there are built-in wardrobes.',
    'It is on the top floor, so there is no one overhead and the view is open.',
    'A wide hall leads to the living room, with a store room off the kitchen.',
  ],
};

export const bungalow: HomeStyle = {
  subcategory: 'Bungalow',
  noun: 'bungalow',
  bedrooms: [2, 4],
  squareFeetPerBedroom: 400,
  priceFactor: 1.05,
  coverScenes: ['bungalow'],
  certain: ['Garden'],
  possible: ['Walled and gated', 'Borehole'],
  adjectives: ['Detached', 'Renovated', 'Charming', 'Neat', 'Newly built'],
  layouts: [
    'The house is all on one level, with a deep veranda across the front.',
    'The house has a new roof, tiled floors and room behind to extend.',
    'High ceilings and louvre windows keep the house cool through the day.',
  ],
};

/** Within reach of the mortgage calculator's example. */
export const starterHome: HomeStyle = {
  ...bungalow,
  bedrooms: [2, 2],
  squareFeetPerBedroom: 260,
  priceFactor: 0.5,
  adjectives: ['Compact', 'Neat', 'Simple', 'Semi-detached'],
};

export const storeyHouse: HomeStyle = {
  subcategory: 'House',
  noun: 'house',
  bedrooms: [3, 5],
  squareFeetPerBedroom: 520,
  priceFactor: 1.2,
  coverScenes: ['storey-house'],
  certain: ['Walled and gated'],
  possible: ["Boys' quarters", 'Balcony', 'Garden'],
  adjectives: ['Spacious', 'Executive', 'Detached', 'Handsome', 'Newly built'],
  layouts: [
    'Downstairs are the living room, dining room and kitchen, with a family lounge above.',
    'One bedroom is on the ground floor, which suits guests or an older parent.',
    'The main bedroom has a dressing room, and there is a study under the stairs.',
  ],
};

export const townhouse: HomeStyle = {
  subcategory: 'Townhouse',
  noun: 'townhouse',
  bedrooms: [3, 4],
  squareFeetPerBedroom: 450,
  priceFactor: 1.1,
  coverScenes: ['townhouse'],
  certain: ['24/7 security'],
  possible: ['24-hour maintenance', 'Balcony'],
  adjectives: ['Contemporary', 'Stylish', 'Corner', 'Elegant'],
  layouts: [
    'The house is one of a short row in a managed court, with a private yard behind.',
    'The ground floor of the house is open plan, and every bedroom is upstairs.',
    'The house faces a shared lawn where children can play away from traffic.',
  ],
};

export const villa: HomeStyle = {
  subcategory: 'Villa',
  noun: 'villa',
  bedrooms: [4, 5],
  squareFeetPerBedroom: 720,
  priceFactor: 1.45,
  coverScenes: ['villa'],
  certain: ['Swimming pool', 'Backup power'],
  possible: ["Boys' quarters", 'Garden'],
  adjectives: ['Luxury', 'Striking', 'Contemporary', 'Secluded'],
  layouts: [
    'Glass doors open the whole ground floor of the house to the terrace.',
    'The house is arranged round a double-height living room, with a roof terrace above.',
    'The house has two lounges, a study and a covered terrace for eating outside.',
  ],
};
