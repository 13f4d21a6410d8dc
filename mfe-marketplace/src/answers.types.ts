import type { PageData } from '@efie/contract';
import type { RecordPage } from '@efie/shared-ui';
import type { ModeratedListing } from './features/admins/listings/listings-api';
import type { Match } from './features/admins/matches/matches-api';
import type { ManagedPlace, UnknownPlace } from './features/admins/places/places-api';
import type { Reported } from './features/admins/reports/reports-api';
import type { ListerCounts } from './features/listers/counters/get-lister-counts';
import type { EditableListing, SaveAnswer } from './features/listers/editor/types';
import type { UsualPrice } from './features/listers/import/stored/lookups';
import type { OwnListingsPage, Selection } from './features/listers/own-listings/types';
import type { Place, PlaceMatch } from './features/listers/places';
import type { ViewingsPage } from './features/listers/viewings/get-viewings';
import type { DayHours } from './features/listers/viewings/hours/week';
import type { Area } from './features/seekers/areas/types';
import type { TenantBookings } from './features/seekers/booking/tenant/get-tenant-bookings';
import type { BookableAgent, Offer, Slots } from './features/seekers/booking/types';
import type { ContactTopic } from './features/seekers/contact/types';
import type { HomeContent } from './features/seekers/home/types';
import type { MapMarker, MapOverview } from './features/seekers/map-search/types';
import type { ReviewPage } from './features/seekers/reviews/types';
import type { SavedSearch } from './features/seekers/saved-searches/saved-search';
import type { ShortlistPage } from './features/seekers/shortlist-pages/get-shortlist-page';
import type { ListName } from './features/seekers/shortlist/lists';
import type { Tour } from './features/seekers/tour/types';
import type { Listing } from './shared/listing/types';
import type { PlaceSuggestion } from './shared/place-suggestions/suggest-places';
import type { SearchResults } from './shared/search/types';

// The database tests hold every real answer to these.
declare module '@efie/supabase/types' {
  interface Answers {
    admin_listings: RecordPage<ModeratedListing>;
    admin_matches: RecordPage<Match>;
    admin_places: RecordPage<ManagedPlace>;
    admin_reports: RecordPage<Reported>;
    admin_unknown_places: UnknownPlace[];
    appointment_page: PageData<Offer | null>;
    area_page: PageData<Area | null>;
    bookable_agents: BookableAgent[];
    contact_page: PageData<ContactTopic>;
    count_alternatives: number[];
    delete_listings: { count: number; files: Record<string, string[]> };
    editable_listing: EditableListing | null;
    home_page: PageData<HomeContent>;
    import_listings: ('missing' | 'edited' | 'invalid' | null)[];
    lister_counts: ListerCounts;
    listing_page: PageData<Listing | null>;
    listing_reviews: ReviewPage;
    map_markers: MapMarker[];
    map_overview: MapOverview;
    match_places: PlaceMatch[];
    own_free_slots: Slots;
    own_listing_statuses: Selection;
    own_listings_page: OwnListingsPage;
    own_viewing_hours: DayHours[];
    place_list: Place[];
    save_listing: SaveAnswer;
    saved_search_list: SavedSearch[];
    search_page: PageData<SearchResults>;
    shortlist_page: ShortlistPage;
    shortlisted_ids: Record<ListName, number[]>;
    start_listing: EditableListing;
    suggest_places: PlaceSuggestion[];
    tenant_bookings: TenantBookings;
    tour_page: PageData<Tour | null>;
    usual_prices: UsualPrice[];
    viewings_page: ViewingsPage;
  }
}
