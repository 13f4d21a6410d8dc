import sharp from 'sharp';
import { scenes, type Scene } from './scenes';

export { describeScene, scenes, type Scene } from './scenes';
export const variantCount = 6;

function house(hue: number, width: number, height: number): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 30 20" preserveAspectRatio="xMidYMid slice"><rect width="30" height="20" fill="hsl(${hue},50%,85%)"/><path d="M9 16V10l6-5 6 5v6z" fill="hsl(${hue},40%,35%)"/></svg>`;
  return sharp(Buffer.from(svg)).webp({ effort: 0 }).toBuffer();
}

export async function renderIllustration(
  scene: Scene,
  variant: number,
): Promise<{ card: Buffer; full: Buffer }> {
  const hue = scenes.indexOf(scene) * 3 + variant * 60;
  return { card: await house(hue, 640, 427), full: await house(hue, 1280, 853) };
}

export function renderPortrait(index: number): Promise<Buffer> {
  return house(index * 25, 320, 320);
}
