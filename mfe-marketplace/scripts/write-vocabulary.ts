// Copies the vocabulary into the schema, where search reads it.
import { writeFile } from 'node:fs/promises';
import { vocabulary } from '../src/shared/vocabulary';

const rows = Object.entries(vocabulary).flatMap(([parameter, values]) =>
  Object.entries(values).map(
    ([value, phrases]) => `  ('${parameter}', '${value}', '{${phrases}}')`,
  ),
);

await writeFile(
  new URL('../../supabase/schemas/marketplace/vocabulary.sql', import.meta.url),
  `-- Written by \`npm run db:diff\` from mfe-marketplace/src/shared/vocabulary.ts.
create table private.vocabulary (
  phrase text,
  parameter text,
  value text not null,
  primary key (phrase, parameter)
);

alter table private.vocabulary enable row level security;

insert into private.vocabulary (parameter, value, phrase)
select parameter, value, unnest(phrases::text[])
from (values
${rows.join(',\n')}
) as words (parameter, value, phrases);
`,
);
