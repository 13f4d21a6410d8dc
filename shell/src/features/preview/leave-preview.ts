import { endPreviewPath } from '@efie/contract/core';

/** A tab keeps the releases that it loaded, so one under the server's banner has to load afresh. */
export async function leavePreview() {
  if (!document.querySelector(`form[action="${endPreviewPath}"]`)) return;
  await fetch(endPreviewPath, { method: 'POST', redirect: 'manual' }).catch(() => undefined);
  location.reload();
}
