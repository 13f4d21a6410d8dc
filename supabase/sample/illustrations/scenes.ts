const subjects = {
  bungalow: 'a bungalow with a veranda and a garden',
  'storey-house': 'a storey house with a balcony, in a walled compound',
  villa: 'a modern villa with a swimming pool',
  townhouse: 'a row of townhouses',
  'apartment-block': 'an apartment block with balconies',
  'compound-house': 'a compound house around a shared yard',
  shop: 'a roadside shop with an awning',
  office: 'an office building with a glass front',
  warehouse: 'a warehouse with loading doors and a yard',
  plot: 'a plot of land marked by corner pillars',
  farmland: 'farmland with rows of crops',
  'living-room': 'a living room with a sofa',
  bedroom: 'a bedroom with a double bed',
  kitchen: 'a fitted kitchen',
  bathroom: 'a tiled bathroom',
  'single-room': 'a single room with a bed and a louvre window',
} as const;

export type Scene = keyof typeof subjects;
export const scenes = Object.keys(subjects) as readonly Scene[];

export function describeScene(scene: Scene): string {
  return `Illustration of ${subjects[scene]}`;
}
