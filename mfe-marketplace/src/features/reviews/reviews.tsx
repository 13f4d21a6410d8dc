import type { ComponentType } from 'react';

export const Reviews: ComponentType<{ listingId: number }> = () => null;
