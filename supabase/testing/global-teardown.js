export default async function stopSharedBackend() {
  await Reflect.get(globalThis, 'stopSharedBackend')();
}
