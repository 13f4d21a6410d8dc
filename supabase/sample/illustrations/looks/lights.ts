export interface Light {
  /** From overhead down to the horizon. */
  sky: readonly [string, string, string];
  cloud: string;
  /** Tints multiplied into sunlit and shaded colours. */
  sunlit: string;
  shaded: string;
  shadow: string;
  shadowLength: number;
  /** How high the sun shows above the horizon, from 0 to 1; absent when out of view. */
  sunHeight?: number;
  lampsOn?: boolean;
}

export const goldenHour: Light = {
  sky: ['#8fbcc4', '#fbdca4', '#f9b26b'],
  cloud: '#fff0d2',
  sunlit: '#ffe9c2',
  shaded: '#bd9d9a',
  shadow: '#43243f',
  shadowLength: 1.5,
  sunHeight: 0.42,
};

const noon: Light = {
  sky: ['#3f9bdc', '#8ccbee', '#dcf1f2'],
  cloud: '#ffffff',
  sunlit: '#fffffa',
  shaded: '#adb6d0',
  shadow: '#1b2f52',
  shadowLength: 0.5,
};

const morning: Light = {
  sky: ['#7cc0d8', '#cbe7e2', '#fff0cf'],
  cloud: '#fffdf4',
  sunlit: '#fff9e8',
  shaded: '#aab4c4',
  shadow: '#1f3a4a',
  shadowLength: 1.1,
};

const dusk: Light = {
  sky: ['#2f5088', '#a98cb0', '#ffbe82'],
  cloud: '#f3b0a4',
  sunlit: '#dfc9cc',
  shaded: '#8683b0',
  shadow: '#1a1740',
  shadowLength: 0.7,
  lampsOn: true,
};

const harmattan: Light = {
  sky: ['#e2c9a2', '#f3dfb9', '#fbeed2'],
  cloud: '#fbf0d8',
  sunlit: '#fff3da',
  shaded: '#c2ada4',
  shadow: '#4d3228',
  shadowLength: 0.8,
  sunHeight: 0.66,
};

const afternoon: Light = {
  sky: ['#4fb0c6', '#a6dde0', '#fbe6d4'],
  cloud: '#fffaf2',
  sunlit: '#fffaf0',
  shaded: '#b4aec8',
  shadow: '#2a2a50',
  shadowLength: 0.9,
};

export const lights = [noon, goldenHour, morning, dusk, afternoon, harmattan] as const;

/** Rooms keep their window's view but are lit more evenly than the street. */
export function indoorLight(light: Light): Light {
  const [sunlit, shaded] = light.lampsOn ? ['#fff0da', '#c0a8a0'] : ['#fffefa', '#ccc2bc'];
  return { ...light, sunlit, shaded, shadow: '#33222a' };
}
