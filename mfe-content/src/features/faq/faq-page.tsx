import {
  ChoiceGroup,
  Container,
  EmptyState,
  PageHeader,
  Pending,
  pluralise,
  ProgressiveButton,
  QueryForm,
  SearchBox,
  ui,
  useQueryDraft,
} from '@efie/shared-ui';
import { SearchX } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { useOwnText } from '../../shared/own-text';
import { withStore } from '../../with-store';
import styles from './faq-page.module.css';
import source from './faq.md';
import { MoreHelp } from './more-help';
import { QuestionList } from './question-list';
import { readQuestions } from './read-questions';
import { searchQuestions } from './search-questions';

function FaqPage() {
  const { data: page, ...pageQuery } = useOwnText('faq');
  const categories = useMemo(() => (page ? readQuestions(page.data?.body ?? source) : []), [page]);
  const choices = [
    { value: '', label: 'All' },
    ...categories.map(({ name }) => ({ value: name, label: name })),
  ];
  const [query, changeQuery] = useQueryDraft();
  const searchBox = useRef<HTMLInputElement>(null);
  const search = query.get('search') ?? '';
  const isSearching = search.trim() !== '';
  const chosen = categories.find(({ name }) => name === query.get('category'));
  const found = searchQuestions(categories, search).filter(
    ({ name }) => !chosen || name === chosen.name,
  );
  const count = found.flatMap(({ questions }) => questions).length;

  function showAll() {
    changeQuery({ search: undefined, category: undefined });
    searchBox.current?.focus();
  }

  return (
    <Container className={styles.page}>
      <PageHeader
        title="Knowledge Compendium"
        lead="Plain answers about buying, renting, selling and listing property in Ghana."
      />
      <div className={styles.columns}>
        <div>
          <QueryForm action="/faq" submitLabel="Search" role="search" className={ui.stack3}>
            <SearchBox
              ref={searchBox}
              name="search"
              label="Search questions"
              placeholder="Search, such as “rent advance”"
              value={search}
              onChange={(event) => changeQuery({ search: event.target.value || undefined })}
              onClear={() => changeQuery({ search: undefined })}
            />
            <ChoiceGroup
              name="category"
              label="Category"
              hideLabel
              className={styles.categories}
              options={choices}
              value={chosen?.name ?? ''}
              onValueChange={(category) => changeQuery({ category: category || undefined })}
            />
            <p role="status" className={ui.note}>
              {page && pluralise(count, 'question')}
            </p>
          </QueryForm>
          {found.map((category) => (
            <QuestionList key={category.name} category={category} open={isSearching} />
          ))}
          {!page && <Pending query={pageQuery} height="30rem" headingLevel={2} />}
          {page && count === 0 && (
            <EmptyState
              icon={SearchX}
              title="No matching questions found."
              text={chosen ? 'Try other words, or another category.' : 'Try fewer or other words.'}
              action={
                <ProgressiveButton to="/faq" variant="secondary" onClick={showAll}>
                  Show all questions
                </ProgressiveButton>
              }
            />
          )}
        </div>
        <div className={styles.aside}>
          <MoreHelp />
        </div>
      </div>
    </Container>
  );
}

export default withStore(FaqPage);
