import { applyAndPay } from './apply-and-pay';
import { consultAnAgent } from './consult-an-agent';
import { findAHome } from './find-a-home';
import { saveACalculation } from './save-a-calculation';
import { shortlistAndBook } from './shortlist-and-book';
import type { Journey } from './steps';

export const journeys: Journey[] = [
  findAHome,
  saveACalculation,
  shortlistAndBook,
  applyAndPay,
  consultAnAgent,
];
