import type { ComponentType } from 'react';

export const SaveSearchButton: ComponentType<{
  query: Record<string, string>;
  title: string;
}> = () => null;
