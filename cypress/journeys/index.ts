import { findAHome } from './find-a-home';
import type { Journey } from './steps';

export const journeys: Journey[] = [findAHome];
