/** Opens the device's share sheet, or else copies the link. A browser may lack or refuse either. */
export async function shareLink(link: { title: string; url: string }) {
  try {
    await navigator.share(link);
    return 'offered';
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
    if (wasDismissed) return 'offered';
  }

  try {
    await navigator.clipboard.writeText(link.url);
    return 'copied';
  } catch {
    return 'unable';
  }
}
