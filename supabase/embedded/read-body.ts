/**
 * Gives null for a body over the limit: unread if it declares its length, and otherwise as soon as
 * it passes the limit.
 */
export async function readBody(request: Request, limit: number) {
  if (Number(request.headers.get('content-length')) > limit) return null;
  if (!request.body) return Buffer.alloc(0);

  const chunks: Uint8Array[] = [];
  let size = 0;
  const incoming: AsyncIterable<Uint8Array> = request.body.values({ preventCancel: true });
  for await (const chunk of incoming) {
    size += chunk.length;
    if (size > limit) break;
    chunks.push(chunk);
  }
  if (size <= limit) return Buffer.concat(chunks);

  // Cancelling would reset the connection before the refusal arrived. The server closes it after.
  request.body.pipeTo(new WritableStream()).catch(() => undefined);
  return null;
}
