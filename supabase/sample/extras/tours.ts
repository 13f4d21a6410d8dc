import type { Extra } from './extra';

export const sampleTours: Extra = () => 'select';
