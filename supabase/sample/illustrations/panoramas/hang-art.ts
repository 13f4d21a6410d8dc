import { project } from '../drawing/camera';
import { group, type Spot } from '../drawing/markup';
import { round, times } from '../drawing/numbers';
import type { Surface } from '../drawing/surface';
import { wallArt } from '../indoors/decor';

/** In centimetres. */
const stripWidth = 8;
const stripCount = 20;

/** A wide drawing laid on in one piece would look bent in the viewer, so it goes on in strips. */
export function hangArt({ stage, at }: Surface, [across, up]: Spot, variant: number): void {
  const art = stage.define(`<g>${wallArt(variant)}</g>`);
  const strip = stage.define(
    `<clipPath><path d="M${-stripWidth / 2 - 1}-60h${stripWidth + 2}V60h${-stripWidth - 2}z"/></clipPath>`,
  );

  times(stripCount, (index) => {
    const middle = (index + 0.5 - stripCount / 2) * stripWidth;
    const spot = (right: number, down: number) =>
      project(stage.camera, at(across + (middle + right) / 100, up - down / 100));
    const [x, y] = spot(0, 0);
    const axes = [spot(1, 0), spot(0, 1)].flatMap(([toX, toY]) => [toX - x, toY - y]);
    const matrix = [...axes, x, y].map((value) => round(value, 3)).join(' ');
    const piece = `<g clip-path="url(#${strip})"><use href="#${art}" x="${-middle}"/></g>`;
    stage.draw(group(`matrix(${matrix})`, piece));
  });
}
