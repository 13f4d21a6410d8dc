import { formatPhone } from '@efie/shared-ui';
import { useHost } from '@efie/contract';
import Markdown from 'markdown-to-jsx';
import { MarkdownLink } from './markdown-link';
import styles from './prose.module.css';

const options = {
  disableParsingRawHTML: true,
  forceBlock: true,
  forceWrapper: true,
  overrides: { a: MarkdownLink },
};

/** Markdown, in which `{{siteName}}` and the like stand for the site's settings. */
export function Prose({ children }: { children: string }) {
  const { siteName, email, phone, address } = useHost().config;
  const settings = new Map(Object.entries({ siteName, email, address, phone: formatPhone(phone) }));
  const text = children.replace(/{{(\w+)}}/g, (whole, name: string) => settings.get(name) ?? whole);
  return (
    <Markdown className={styles.prose} options={options}>
      {text}
    </Markdown>
  );
}
