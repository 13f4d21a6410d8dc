import type { Extra } from './extra';

export const sampleReviews: Extra = () => 'select';
