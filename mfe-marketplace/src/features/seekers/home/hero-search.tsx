import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { searchPath } from '../../../shared/paths';
import { SearchForm } from '../../../shared/search-form';

export function HeroSearch() {
  const navigate = useNavigate();
  const [text, setText] = useState('');

  function search(words: string) {
    if (words.trim()) void navigate(searchPath({ search: words.trim() }));
  }

  return <SearchForm text={text} onEdit={setText} onClear={() => setText('')} onSubmit={search} />;
}
