import type { Area } from './types';

type Row = [name: string, typicalRent: number, listingCount: number, setting: string];

const rowsByCity: Record<string, Row[]> = {
  Accra: [
    ['East Legon', 9000, 8, 'a short drive from the restaurants of Lagos Avenue'],
    ['Airport Residential Area', 16000, 5, 'on a tree-lined street, minutes from the terminal'],
    ['Cantonments', 20500, 5, 'on a quiet road among the embassies'],
    ['Labone', 14000, 4, 'within a stroll of cafés, and close to the beach'],
    ['Osu', 12500, 5, 'a few streets back from the bustle of Oxford Street'],
    ['Dzorwulu', 9500, 3, 'on a calm side street with a quick way onto the N1'],
    ['Roman Ridge', 13000, 2, 'in a leafy enclave near international schools'],
    ['Spintex', 5500, 5, 'set back from the main road, with supermarkets close by'],
    ['Adjiringanor', 7000, 5, 'among newer estates, with schools and a clinic nearby'],
    ['Ashaley Botwe', 3200, 4, 'in a settled family area with churches and schools'],
    ['Madina', 2800, 2, 'a short walk from the market and the lorry station'],
    ['Adentan', 3000, 5, 'close to the dual carriageway, with the Aburi hills in view'],
    ['Achimota', 4200, 4, 'handy for the mall and the bus terminal'],
    ['Dome', 2900, 3, 'within reach of the market and regular trotros'],
    ['Kwabenya', 2700, 3, 'on rising ground that catches the evening breeze'],
    ['Dansoman', 4750, 4, 'in an established estate with shops at the roundabout'],
    ['Tesano', 5000, 3, 'on a mature residential street near the sports club'],
    ['Lapaz', 2400, 3, 'a few minutes on foot from transport to every part of town'],
    ['Teshie', 3000, 3, 'close enough to the coast to feel the sea breeze'],
    ['Nungua', 2800, 2, 'just off the beach road, with an easy run to the harbour'],
    ['Weija', 2200, 3, 'on the hillside above the lake'],
    ['Pokuase', 1900, 3, 'about ten minutes from the interchange'],
    ['Amasaman', 1600, 3, 'in a fast-growing area near the municipal offices'],
    ['Oyibi', 1900, 4, 'in open, green surroundings off the Dodowa road'],
    ['Kasoa', 1500, 5, 'away from the highway, yet close to the new market'],
  ],
  Tema: [
    ['Community 1', 3000, 4, 'near the market and the harbour, on the Greenwich meridian'],
    ['Community 11', 4500, 3, 'on a well-planned street near the general hospital'],
    ['Community 25', 3800, 6, 'among gated estates off the Aflao road'],
    ['Ashaiman', 1400, 3, 'close to the main station and the market'],
    ['Dawhenya', 1800, 3, 'a short ride from the university campus'],
    ['Prampram', 1600, 4, 'a few minutes from the beach'],
  ],
  Kumasi: [
    ['Adum', 3200, 3, 'in the business district, a walk from Kejetia'],
    ['Nhyiaeso', 5200, 4, 'on a shaded avenue near good hotels'],
    ['Danyame', 4800, 3, 'in a quiet, green quarter near the golf course'],
    ['Asokwa', 3200, 4, 'close to the mall and the stadium'],
    ['Bantama', 1800, 3, 'near the high street and the teaching hospital'],
    ['Ayeduase', 1900, 4, 'within walking distance of the KNUST campus'],
    ['Patasi', 2400, 2, 'in a settled estate off the bypass'],
    ['Ejisu', 1400, 4, 'in a growing suburb with a straight run into the city'],
  ],
  Takoradi: [
    ['Chapel Hill', 5000, 3, 'on high ground with glimpses of the sea'],
    ['Windy Ridge', 4200, 3, 'on a breezy ridge, minutes from Market Circle'],
    ['Tanokrom', 2000, 3, 'near schools, with shared taxis at the junction'],
    ['Apowa', 1500, 3, 'just off the Agona road'],
    ['Sekondi', 1600, 3, 'near the regional hospital and the fishing harbour'],
  ],
  'Cape Coast': [
    ['Pedu', 1900, 4, 'near the junction and the teaching hospital'],
    ['Adisadel', 1800, 3, 'on a hillside close to the college'],
    ['Ola', 2000, 3, 'between the lagoon and the sea'],
    ['Apewosika', 1400, 3, 'a short walk from the university lecture halls'],
  ],
  Tamale: [
    ['Vittin Estate', 1800, 4, 'in a planned estate off the Yendi road'],
    ['Kanvili', 1600, 3, 'on the airport side of town'],
    ['Dungu', 1200, 3, 'close to the university campus'],
    ['Norrip Village', 2200, 3, 'on a quiet lane shaded by neem trees'],
  ],
};

export const areas: Area[] = Object.entries(rowsByCity).flatMap(([city, rows]) =>
  rows.map(([name, typicalRent, listingCount, setting]) => ({
    name,
    city,
    typicalRent,
    listingCount,
    setting,
  })),
);

export const isUpmarket = (area: Area) => area.typicalRent >= 7000;

export const isModest = (area: Area) => area.typicalRent < 3000;
