/** Degrees to the right, degrees up, and degrees more of the room in view. */
export type Move = readonly [yaw: number, pitch: number, width: number];

export const moves = {
  left: [-30, 0, 0],
  right: [30, 0, 0],
  up: [0, 15, 0],
  down: [0, -15, 0],
  closer: [0, 0, -15],
  further: [0, 0, 15],
} as const satisfies Record<string, Move>;

const movesByKey: Partial<Record<string, Move>> = {
  ArrowLeft: moves.left,
  ArrowRight: moves.right,
  ArrowUp: moves.up,
  ArrowDown: moves.down,
  '+': moves.closer,
  '=': moves.closer,
  '-': moves.further,
};

type KeyPress = Pick<KeyboardEvent, 'key' | 'repeat' | 'altKey' | 'ctrlKey' | 'metaKey'>;

/** A held key moves in small steps, and the browser keeps its own shortcuts. */
export function moveFor({ key, repeat, altKey, ctrlKey, metaKey }: KeyPress): Move | undefined {
  const move = altKey || ctrlKey || metaKey ? undefined : movesByKey[key];
  return move && repeat ? [move[0] / 10, move[1] / 10, move[2] / 10] : move;
}
