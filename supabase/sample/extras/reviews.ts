import type { Extra } from './extra';

const remarks = [
  [5, 'The rooms match the pictures, and every fee was in writing before the viewing.'],
  [4, 'Bright and well kept. The road is busy at rush hour, but it is quiet indoors.'],
  [5, 'The viewing began on time, and the documents were there to read.'],
  [3, 'A good size, though the last stretch of the road needs care after rain.'],
  [4, 'Water ran in every tap, and the meter is not shared. Parking is a little tight.'],
  [5, 'A video viewing from abroad showed everything, the compound and the street included.'],
  [4, 'Shops and transport are a short walk away. Questions were answered the same day.'],
];

/**
 * A featured home gets them all, which fills a second page. Every fourth other home gets two,
 * unless its agent is a beginner, so that the directory has a new agent.
 */
export const sampleReviews: Extra = () => `
  insert into public.reviews (property_id, rating, review_text, created_at)
  select
    properties.id,
    (remark ->> 0)::smallint,
    remark ->> 1,
    now() - (now() - published_at) * ordinality / ${remarks.length + 1}
  from public.properties
  left join public.property_moderation on property_id = properties.id
  cross join jsonb_array_elements($remarks$${JSON.stringify(remarks)}$remarks$)
    with ordinality as remarks (remark)
  where is_sample
    and category = 'Residential'
    and published_at is not null
    and (is_featured or not exists (select from public.agents where id = agent_id and experience <= 3))
    and (is_featured or (properties.id % 4 = 1 and (properties.id + ordinality) % ${remarks.length} < 2))
`;
