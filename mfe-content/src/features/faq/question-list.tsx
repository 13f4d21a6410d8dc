import { useHost } from '@efie/contract';
import { Card, Disclosure, Section } from '@efie/shared-ui';
import { ArrowRight } from 'lucide-react';
import { addressOf, MarkdownLink } from '../../shared/markdown/markdown-link';
import styles from './question-list.module.css';
import type { Category } from './types';

export function QuestionList({ category, open }: { category: Category; open: boolean }) {
  const { link } = useHost();
  return (
    <Section title={category.name} className={styles.category}>
      <Card className={styles.questions}>
        {category.questions.map(({ question, answer, next }) => {
          const to = next && addressOf(next.href, link);
          return (
            <Disclosure key={question} summary={question} open={open}>
              <div className={styles.answer}>
                {answer.map((paragraph) => (
                  <p key={paragraph}>{paragraph}</p>
                ))}
                {next && to && (
                  <MarkdownLink href={to}>
                    {next.label} <ArrowRight size={16} aria-hidden />
                  </MarkdownLink>
                )}
              </div>
            </Disclosure>
          );
        })}
      </Card>
    </Section>
  );
}
