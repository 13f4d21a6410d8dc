import { cycle } from '../drawing/numbers';
import type { Look } from '../drawing/stage';

export const white = '#fdfaf2';
export const charcoal = '#30353b';
export const timber = '#a5663a';
export const gold = '#e5ac35';
export const green = '#1d5c46';
export const clay = '#c65f38';
export const laterite = '#c9784a';
export const concrete = '#d9d0c0';
export const lamplight = '#ffd98a';

const housePalettes = [
  { wall: '#fbf1dc', accent: '#c98d5a', roof: '#bf5334', metal: '#33302f' },
  { wall: '#f6cf7a', accent: '#b9653c', roof: '#6d4034', metal: '#4a2c24' },
  { wall: '#fcfaf4', accent: '#7f8f8c', roof: '#3f4f60', metal: '#2a333c' },
  { wall: '#f5bfa0', accent: '#b8583f', roof: '#8f3233', metal: '#4b2a2c' },
  { wall: '#f7eed6', accent: '#3f8468', roof: '#27705a', metal: '#1c4538' },
  { wall: '#cfe4e6', accent: '#4a83a0', roof: '#35608a', metal: '#253c52' },
  { wall: '#dbe6c0', accent: '#a9794e', roof: '#a8492f', metal: '#31453a' },
] as const;

const roomPalettes = [
  {
    wall: '#f7efdf',
    feature: '#2c6652',
    fabric: '#e2a93b',
    accent: '#c65f38',
    wood: '#a86c3e',
    floor: '#e8dcc6',
  },
  {
    wall: '#faeedd',
    feature: '#d98a62',
    fabric: '#2a6a5a',
    accent: '#e9b544',
    wood: '#855030',
    floor: '#c8935c',
  },
  {
    wall: '#f5f3ec',
    feature: '#b5d0cc',
    fabric: '#34527c',
    accent: '#e08a4a',
    wood: '#c08f58',
    floor: '#ded9d0',
  },
  {
    wall: '#f5e9d6',
    feature: '#34506e',
    fabric: '#cf7b4c',
    accent: '#e9b544',
    wood: '#8f5a36',
    floor: '#b9834f',
  },
  {
    wall: '#fbf5e6',
    feature: '#efc464',
    fabric: '#2f7f86',
    accent: '#b8483a',
    wood: '#7d4c2e',
    floor: '#ece3d3',
  },
  {
    wall: '#f6f0e4',
    feature: '#a9bb92',
    fabric: '#a8493f',
    accent: '#26594a',
    wood: '#b47d48',
    floor: '#d8ac78',
  },
] as const;

export function housePalette({ seed }: Look) {
  return cycle(housePalettes, seed);
}

export function roomPalette({ seed }: Look) {
  return cycle(roomPalettes, seed);
}
