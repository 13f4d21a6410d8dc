/**
 * Gives null for a body over the limit. Even that one is read to its end, because answering in
 * the middle of an upload resets the connection, and the client never sees why it was refused.
 */
export async function readBody(request: Request, limit: number) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  await request.body?.pipeTo(
    new WritableStream<Uint8Array>({
      write(chunk) {
        size += chunk.length;
        if (size <= limit) chunks.push(chunk);
      },
    }),
  );
  return size <= limit ? Buffer.concat(chunks) : null;
}
