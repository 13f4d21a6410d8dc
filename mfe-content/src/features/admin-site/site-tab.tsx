import { Pending, Records, TabHeading, ui } from '@efie/shared-ui';
import { readDocument } from '../../shared/markdown/read-document';
import { withStore } from '../../with-store';
import faq from '../faq/faq.md';
import { faultInQuestions } from '../faq/read-questions';
import cookies from '../legal/cookies.md';
import privacy from '../legal/privacy.md';
import terms from '../legal/terms.md';
import { PageCard, type EditablePage } from './page-card';
import { SettingsForm } from './settings-form';
import { useSiteSettingsQuery } from './site-api';

function legalPage(name: EditablePage['name'], source: string): EditablePage {
  const { title, body } = readDocument(`${name}.md`, source);
  const hint =
    'Start a heading with ## and a list’s item with -. Leave an empty line between paragraphs.';
  return { name, title, standard: body, hint };
}

const pages: EditablePage[] = [
  legalPage('terms', terms),
  legalPage('privacy', privacy),
  legalPage('cookies', cookies),
  {
    name: 'faq',
    title: 'FAQ',
    standard: faq,
    hint: 'Start a category with # and a question with ##. Write its answer on the lines under it, and end with a link such as [See rentals](/properties?type=rent) if you like.',
    faultIn: faultInQuestions,
  },
];

function SiteTab() {
  const { data: settings, ...query } = useSiteSettingsQuery(undefined);
  return (
    <>
      <TabHeading title="Your Site" lead="How it looks, who may list, and what its pages say." />
      <div className={ui.stack5}>
        {settings ? <SettingsForm settings={settings} /> : <Pending query={query} height="36rem" />}
        <Records aria-label="Pages">
          {pages.map((page) => (
            <PageCard key={page.name} {...page} />
          ))}
        </Records>
      </div>
    </>
  );
}

export default withStore(SiteTab);
