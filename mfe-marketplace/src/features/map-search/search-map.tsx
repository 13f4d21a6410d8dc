import type { ComponentType } from 'react';

const SearchMap: ComponentType<{
  query: Record<string, string>;
  onSearchArea: (bounds: string) => void;
  highlightedId?: number;
}> = () => null;

export default SearchMap;
