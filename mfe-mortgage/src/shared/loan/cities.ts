/** Each `value` is what the property search takes as its location. */
export const cities = [
  { value: 'accra', label: 'Accra' },
  { value: 'kumasi', label: 'Kumasi' },
  { value: 'takoradi', label: 'Takoradi' },
  { value: 'tamale', label: 'Tamale' },
  { value: 'tema', label: 'Tema' },
  { value: 'cape-coast', label: 'Cape Coast' },
];

export type City = (typeof cities)[number];

/** Finds a city by its name or its value. */
export function findCity(text: string): City | undefined {
  const value = text.trim().toLowerCase().replace(/\s+/g, '-');
  return cities.find((city) => city.value === value);
}
