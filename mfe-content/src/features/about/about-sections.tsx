import { Avatar, Card, formatNumber, SampleBadge, Section, ui } from '@efie/shared-ui';
import page from '../../shared/page.module.css';
import type { About, Entry, EntryKind } from './about-api';
import styles from './about.module.css';

type Figure = Pick<Entry, 'title' | 'caption'> & Partial<Entry>;

function Person({ entry }: { entry: Entry }) {
  return (
    <div className={styles.person}>
      <Avatar name={entry.title} />
      <p>
        <strong>{entry.title}</strong>
        <span className={page.note}>{entry.caption}</span>
      </p>
      {entry.is_sample && <SampleBadge />}
    </div>
  );
}

export function AboutSections({ counts, entries }: About) {
  const only = (kind: EntryKind) => entries.filter((entry) => entry.kind === kind);
  const [leaders, testimonials] = [only('leader'), only('testimonial')];
  const figures: Figure[] = [
    { title: formatNumber(counts.listings), caption: 'Properties listed' },
    { title: formatNumber(counts.cities), caption: 'Cities covered' },
    { title: formatNumber(counts.verifiedAgents), caption: 'Verified agents' },
    ...only('figure'),
  ];

  return (
    <>
      <ul aria-label="In figures" className={styles.figures}>
        {figures.map(({ id, title, caption, is_sample }) => (
          <li key={id ?? caption}>
            <strong>{title}</strong> {caption} {is_sample && <SampleBadge />}
          </li>
        ))}
      </ul>
      <div className={styles.stories}>
        {only('story').map(({ id, title, body, is_sample }) => (
          <section key={id}>
            <h2>{title}</h2>
            {is_sample && <SampleBadge />}
            <p className={styles.words}>{body}</p>
          </section>
        ))}
      </div>
      {leaders.length > 0 && (
        <Section title="Leadership">
          <ul className={page.cards}>
            {leaders.map((entry) => (
              <Card as="li" key={entry.id} className={styles.card}>
                <Person entry={entry} />
                <p className={styles.words}>{entry.body}</p>
              </Card>
            ))}
          </ul>
        </Section>
      )}
      {testimonials.length > 0 && (
        <Section title="What people say">
          <ul className={page.cards}>
            {testimonials.map((entry) => (
              <Card as="li" key={entry.id} className={styles.card}>
                <blockquote className={ui.large}>“{entry.body}”</blockquote>
                <Person entry={entry} />
              </Card>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
