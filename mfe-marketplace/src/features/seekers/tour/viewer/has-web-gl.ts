export function hasWebGl(): boolean {
  if (!('WebGLRenderingContext' in window)) return false;
  const context = document.createElement('canvas').getContext('webgl');
  // A browser allows only a few contexts at a time.
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}
