import { TextArea } from '../forms/text-area';

/** The field `reason`, for a decision that someone is told about. */
export function ReasonField({ reader }: { reader: string }) {
  return (
    <TextArea
      name="reason"
      label="Reason"
      optional
      rows={3}
      hint={`${reader} will read this. Up to 500 characters.`}
    />
  );
}
