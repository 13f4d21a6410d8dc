import type { ComponentType } from 'react';

export const CompareTray: ComponentType = () => null;
