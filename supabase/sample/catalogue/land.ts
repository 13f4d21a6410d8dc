import type { Dice } from './dice';
import type { Area, Deal, Premises } from './types';

const plotSides = [
  [70, 100],
  [70, 100],
  [80, 100],
  [100, 100],
  [100, 140],
] as const;

const squareFeetInAnAcre = 43_560;

function customaryGrantor(area: Area, dice: Dice) {
  if (area.city === 'Tamale') return 'Skin';
  return area.city === 'Kumasi' ? 'Stool' : dice.pick(['Stool', 'Family', 'State']);
}

/** Only private land is freehold, because customary land cannot be granted that way. */
function chooseTitle(area: Area, dice: Dice, deal: Deal) {
  const land_documents = dice.pick([
    ['Title certificate', 'Indenture', 'Site plan'],
    ['Indenture', 'Site plan'],
    ['Allocation note', 'Site plan'],
  ]);
  return deal === 'For Sale' && dice.chance(0.2)
    ? { tenure: 'Freehold', grantor: 'Private', land_documents: ['Title certificate', 'Site plan'] }
    : {
        tenure: 'Leasehold',
        tenure_years_left: dice.between(62, 99),
        grantor: customaryGrantor(area, dice),
        land_documents,
      };
}

export function plot(area: Area, dice: Dice, deal: Deal): Premises {
  const [width, length] = dice.pick(plotSides);
  const salePrice = 90_000 * (area.typicalRent / 1500) ** 1.8 * ((width * length) / 7000);
  const adjective = dice.pick(['Level', 'Serviced', 'Corner', 'Pillared', 'Well-drained']);
  const state = dice.pick([
    'It is cleared and ready to build on, with power and water at the roadside.',
    'The neighbours have built and moved in, and the access road is graded.',
    'The ground is firm and stays dry in the rains.',
  ]);

  return {
    columns: {
      title: `${adjective} ${width} x ${length} ft plot in ${area.name}`,
      description: [
        `A building plot of ${width} by ${length} feet, with pillars at its corners. ${state}`,
        `It is ${area.setting}. Copies of the documents are ready for a Lands Commission search.`,
      ].join('\n\n'),
      category: 'Land',
      subcategory: 'Residential Plot',
      area: width * length,
      plot_width: width,
      plot_length: length,
      ...chooseTitle(area, dice, deal),
    },
    salePrice,
    monthlyRent: salePrice / 300,
    coverScenes: ['plot'],
    insideScenes: [],
  };
}

export function farmland(area: Area, dice: Dice, deal: Deal): Premises {
  const acres = dice.between(2, 12);
  const crops = area.city === 'Tamale' ? 'maize and groundnuts' : 'cassava and vegetables';

  return {
    columns: {
      title: `${acres} acres of farmland near ${area.name}`,
      description: [
        `${acres} acres of gently sloping land on the edge of town, last planted with ${crops}.`,
        'A truck can reach it all year, and a stream runs along one boundary.',
      ].join(' '),
      category: 'Land',
      subcategory: 'Farmland',
      area: acres * squareFeetInAnAcre,
      plot_width: 330,
      plot_length: (acres * squareFeetInAnAcre) / 330,
      ...chooseTitle(area, dice, deal),
    },
    salePrice: acres * area.typicalRent * 30,
    monthlyRent: (acres * area.typicalRent) / 15,
    coverScenes: ['farmland'],
    insideScenes: [],
  };
}
