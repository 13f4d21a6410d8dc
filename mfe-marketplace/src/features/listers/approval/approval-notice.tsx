import { rpc } from '@efie/contract';
import { Alert } from '@efie/shared-ui';
import { api } from '../../../api';

const { useNeedsApprovalQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    needsApproval: build.query({ query: rpc('needs_approval', { get: true }) }),
  }),
});

/** Warns a lister whose listings wait for an admin, before they publish or change one. */
export function ApprovalNotice() {
  if (!useNeedsApprovalQuery(undefined).data) return null;
  return (
    <Alert title="An admin approves new listings and changes">
      A published listing leaves the site until it is approved again if you change its wording,
      details, place, deal or contact, add pictures or videos, or move its price or raise a fee by
      more than a fifth.
    </Alert>
  );
}
