import type { Scene } from '../illustrations';
import { chooseAmenities } from './amenities';
import type { Dice } from './dice';
import type { Area, Premises } from './types';

interface CommercialStyle {
  subcategory: string;
  scene: Scene;
  hundredsOfSquareFeet: [least: number, most: number];
  /** The floor that rents for as much as two bedrooms nearby. */
  squareFeetForTypicalRent: number;
  titles: string[];
  uses: string[];
}

function commercial(style: CommercialStyle) {
  return (area: Area, dice: Dice): Premises => {
    const size = dice.between(...style.hundredsOfSquareFeet) * 100;
    const monthlyRent = (area.typicalRent * size) / style.squareFeetForTypicalRent;
    const { amenities, paragraph } = chooseAmenities(dice, [
      'Parking',
      'Backup power',
      '24/7 security',
      'Fast internet',
      'Tarred road',
      'Stable utilities',
    ]);

    return {
      columns: {
        title: `${dice.pick(style.titles)} in ${area.name}`,
        description: [
          `The floor measures ${size.toLocaleString('en-GH')} sqft. ${dice.pick(style.uses)}`,
          `It is ${area.setting}. ${paragraph}`,
        ].join('\n\n'),
        category: 'Commercial',
        subcategory: style.subcategory,
        bathrooms: size < 1000 ? 1 : 2,
        area: size,
        amenities,
      },
      salePrice: monthlyRent * 180,
      monthlyRent,
      coverScenes: [style.scene],
      insideScenes: [],
    };
  };
}

export const shop = commercial({
  subcategory: 'Shop',
  scene: 'shop',
  hundredsOfSquareFeet: [2, 6],
  squareFeetForTypicalRent: 550,
  titles: ['Roadside shop', 'Corner shop with store room', 'Lock-up shop with awning'],
  uses: [
    'People pass all day, which suits a pharmacy, a salon or a provisions store.',
    'It has a tiled floor, steel shutters and space for a signboard.',
  ],
});

export const office = commercial({
  subcategory: 'Office',
  scene: 'office',
  hundredsOfSquareFeet: [9, 28],
  squareFeetForTypicalRent: 900,
  titles: ['Open-plan office floor', 'Office suite with meeting room', 'Glass-fronted offices'],
  uses: [
    'There is a reception, a kitchenette and cabling to every desk position.',
    'The partitions can be moved, and the lobby is shared with one other firm.',
  ],
});

export const warehouse = commercial({
  subcategory: 'Warehouse',
  scene: 'warehouse',
  hundredsOfSquareFeet: [50, 140],
  squareFeetForTypicalRent: 1100,
  titles: ['Warehouse with loading yard', 'High-bay warehouse', 'Dry warehouse with site office'],
  uses: [
    'A forty-foot container can turn in the yard, and three-phase power is connected.',
    'The concrete floor takes forklifts, and two roller doors open onto the yard.',
  ],
});
