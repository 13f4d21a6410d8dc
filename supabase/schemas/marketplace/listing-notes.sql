-- Such as the landlord's number, or where the key is. Not even an admin reads them.
create table public.property_notes (
  property_id bigint primary key references public.properties on delete cascade,
  notes text not null check (char_length(notes) <= 2000 and notes ~ '\S')
);

alter table public.property_notes enable row level security;

grant all on public.property_notes to service_role;
grant select, insert, update, delete on public.property_notes to authenticated;

select private.explain_suspension_on('public.property_notes');

create policy "Listers read their listings' notes"
on public.property_notes for select to authenticated
using (private.owns_listing(property_id));

create policy "Listers keep their listings' notes"
on public.property_notes for all to authenticated
using (private.can_edit_listing(property_id));

select private.declare_personal_data('public.property_notes', 'property_id');
