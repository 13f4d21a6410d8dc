select private.log_admin_writes(
  'public.announcements',
  noun => 'announcement',
  name => 'subject.title',
  verb => $$case when new.id is null then 'Withdrew' else 'Published' end$$,
  leave_out => '{fingerprint,title,is_sample}'
);

-- The words stay in the conversation, so they go when its sender's account does.
select private.log_admin_writes(
  'public.enquiry_replies',
  noun => 'support message',
  name => $$'#' || subject.enquiry_id$$,
  verb => $$'Answered'$$,
  leave_out => '{fingerprint,enquiry_id,author_id,message}',
  only_when => $$exists (
    select
    from public.enquiries
    where id = subject.enquiry_id
      and type = 'user_to_admin'
      and sender_id is distinct from subject.author_id
  )$$
);
