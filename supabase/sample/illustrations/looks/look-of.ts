import { scenes, type Scene } from '../catalogue';
import { cycle } from '../drawing/numbers';
import type { Look } from '../drawing/stage';
import { lights } from './lights';

/** Light and colours shift from scene to scene, so a page of first variants is still varied. */
export function lookOf(scene: Scene, variant: number): Look {
  const position = scenes.indexOf(scene);
  return {
    variant,
    light: cycle(lights, variant + position),
    seed: position * 11 + variant,
    mirrored: (variant + position) % 4 > 1,
  };
}
