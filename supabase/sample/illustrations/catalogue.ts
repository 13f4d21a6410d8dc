import type { Look, Stage } from './drawing/stage';
import { drawApartmentBlock } from './scenes/apartment-block';
import { drawBathroom } from './scenes/bathroom';
import { drawBedroom } from './scenes/bedroom';
import { drawBungalow } from './scenes/bungalow';
import { drawCompoundHouse } from './scenes/compound-house';
import { drawFarmland } from './scenes/farmland';
import { drawKitchen } from './scenes/kitchen';
import { drawLivingRoom } from './scenes/living-room';
import { drawOffice } from './scenes/office';
import { drawPlot } from './scenes/plot';
import { drawShop } from './scenes/shop';
import { drawSingleRoom } from './scenes/single-room';
import { drawStoreyHouse } from './scenes/storey-house';
import { drawTownhouse } from './scenes/townhouse';
import { drawVilla } from './scenes/villa';
import { drawWarehouse } from './scenes/warehouse';

export const scenes = [
  'bungalow',
  'storey-house',
  'villa',
  'townhouse',
  'apartment-block',
  'compound-house',
  'shop',
  'office',
  'warehouse',
  'plot',
  'farmland',
  'living-room',
  'bedroom',
  'kitchen',
  'bathroom',
  'single-room',
] as const;

export type Scene = (typeof scenes)[number];

export const catalogue: Record<Scene, { draw: (look: Look) => Stage; subject: string }> = {
  bungalow: { draw: drawBungalow, subject: 'a bungalow with a veranda and a garden' },
  'storey-house': { draw: drawStoreyHouse, subject: 'a storey house with a balcony' },
  villa: { draw: drawVilla, subject: 'a modern villa with a swimming pool' },
  townhouse: { draw: drawTownhouse, subject: 'a row of townhouses' },
  'apartment-block': { draw: drawApartmentBlock, subject: 'an apartment block with balconies' },
  'compound-house': { draw: drawCompoundHouse, subject: 'a compound house around a shared yard' },
  shop: { draw: drawShop, subject: 'a roadside shop with an awning' },
  office: { draw: drawOffice, subject: 'an office building with a glass front' },
  warehouse: { draw: drawWarehouse, subject: 'a warehouse with loading doors and a yard' },
  plot: { draw: drawPlot, subject: 'a plot of land marked by corner pillars' },
  farmland: { draw: drawFarmland, subject: 'farmland with rows of crops' },
  'living-room': { draw: drawLivingRoom, subject: 'a living room with a sofa' },
  bedroom: { draw: drawBedroom, subject: 'a bedroom with a double bed' },
  kitchen: { draw: drawKitchen, subject: 'a fitted kitchen' },
  bathroom: { draw: drawBathroom, subject: 'a tiled bathroom' },
  'single-room': { draw: drawSingleRoom, subject: 'a single room with a bed and a louvre window' },
};
