import type { Extra } from './extra';

export const samplePriceHistory: Extra = () => 'select';
