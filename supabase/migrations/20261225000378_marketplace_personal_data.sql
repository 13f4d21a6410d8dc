select private.declare_personal_data(
  'public.properties', 'owner_id',
  label => 'Listings, with their reviews',
  leave_out => '{location_geog}'
);
select private.declare_personal_data('public.property_photos', 'property_id');
select private.declare_personal_data('public.property_videos', 'property_id');
select private.declare_personal_data('public.property_contacts', 'property_id');
select private.declare_personal_data('public.property_positions', 'property_id');
select private.declare_personal_data('public.property_moderation', 'property_id');
select private.declare_personal_data('public.property_panoramas', 'property_id');
select private.declare_personal_data('public.panorama_doors', 'from_panorama_id');
select private.declare_personal_data('private.asking_prices', 'property_id');
select private.declare_personal_data(
  'private.search_entries', 'property_id',
  withheld => 'An index of the listings'
);

select private.declare_personal_data('public.bookings', 'tenant_id', label => 'Bookings');
select private.declare_personal_data('public.bookings', 'host_id', label => 'Bookings');
select private.declare_personal_data('public.viewing_hours', 'host_id');

select private.declare_personal_data('public.reviews', 'user_id', label => 'Reviews you wrote');
select private.declare_personal_data('private.removed_hidden_reviews', 'user_id');
select private.declare_personal_data(
  'public.reports', 'reporter_id',
  leave_out => '{request_key, status, decided_at, decided_by}',
  kept => 'Reports that you sent stay with the admins, no longer tied to you.'
);
select private.declare_personal_data(
  'public.reports', 'decided_by',
  withheld => 'Other people''s reports',
  kept => 'Your decisions on reports stand, no longer tied to you.'
);
