import { useAuth } from '@efie/contract';
import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { useFormDraft } from '../../../shared/forms/use-form-draft';
import { contactPath } from '../../../shared/paths';
import { idsOf, suggestedWords } from './contact-topic';
import { enquirySchema, type Enquiry } from './enquiry-schema';
import { useSendEnquiryMutation } from './send-enquiry';
import type { ContactTopic } from './types';

export function useEnquiryForm(topic: ContactTopic) {
  const { user } = useAuth();
  const draft = useFormDraft<Enquiry>(contactPath(idsOf(topic)));
  const [sendEnquiry, sending] = useSendEnquiryMutation();
  const { register, handleSubmit, formState, getValues, setValue } = useForm({
    resolver: zodResolver(enquirySchema),
    defaultValues: { name: '', email: '', phone: '', ...suggestedWords(topic), ...draft.saved },
  });

  // The user may become known after the form has appeared, and must not replace what is typed.
  useEffect(() => {
    for (const field of ['name', 'email'] as const) {
      if (user && !getValues(field)) setValue(field, user[field]);
    }
  }, [user, getValues, setValue]);

  const saveDraft = () => draft.save(getValues());

  const submit = handleSubmit(async (enquiry) => {
    // Even an untouched form is saved, so that a retry after a reload has the same key.
    saveDraft();
    const answer = await sendEnquiry({
      ...enquiry,
      property_id: topic.listing?.id,
      agent_id: idsOf(topic).agent,
      request_key: draft.requestKey,
    });
    if (!answer.error) draft.clear();
  });

  return { register, errors: formState.errors, saveDraft, submit, sending };
}
