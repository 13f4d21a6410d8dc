import { findAHome } from './find-a-home';
import { shortlistAndBook } from './shortlist-and-book';
import type { Journey } from './steps';

export const journeys: Journey[] = [findAHome, shortlistAndBook];
