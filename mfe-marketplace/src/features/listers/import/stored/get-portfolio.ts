import type { Supabase } from '@efie/contract';
import type { Contact, Position } from '../../fields/listing-fields';
import { keptBy } from '../../team/team-api';
import { allPages, pageSize } from './all-pages';
import { blankColumns, type Portfolio, type Columns } from './listing';

type ListingRow = Columns & {
  id: number;
  version: number;
  owner_id: string;
  noted: { notes: string } | null;
  position: Position | null;
  contact: Contact | null;
  imported: { fingerprint: string } | null;
};

const selection: string = [
  'id,version,owner_id',
  'noted:property_notes(notes)',
  ...Object.keys(blankColumns),
  'position:property_positions(latitude,longitude,digital_address,publish_exact)',
  'contact:property_contacts(name,phone,whatsapp,email)',
  'imported:property_imports(fingerprint)',
].join(',');

/** Read afresh for each preview and export, and too large to be worth a place in the store. */
export async function getPortfolio(
  supabase: Supabase,
  { id: ownerId, name }: { id: string; name?: string },
): Promise<Portfolio> {
  const { data: team } = await supabase.rpc('agency_team').throwOnError();
  const [rows, places, rate] = await Promise.all([
    allPages((id) =>
      supabase
        .from('properties')
        .select<string, ListingRow>(selection)
        .or(keptBy(ownerId, team))
        .gt('id', id)
        .order('id')
        .limit(pageSize)
        .throwOnError(),
    ),
    supabase.rpc('place_list').throwOnError(),
    supabase.from('exchange_rates').select().eq('currency', 'USD').maybeSingle().throwOnError(),
  ]);

  // An account without a name goes by its address, which is not for publishing.
  const listerName = name?.includes('@') ? undefined : name;
  const listings = rows.map(
    ({ id, version, owner_id, position, contact, imported, noted, ...columns }) => {
      const office = {
        notes: noted?.notes,
        agent: team?.agents.find((agent) => agent.id === owner_id),
      };
      return {
        id,
        version,
        columns,
        position,
        contact,
        ...office,
        fingerprint: imported?.fingerprint ?? null,
      };
    },
  );
  return {
    listings,
    places: places.data,
    dollarRate: rate.data?.cedis_per_unit,
    listerName,
    agents: team?.agents,
  };
}
