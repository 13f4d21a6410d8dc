import type { Surface } from '../drawing/surface';

export type RoomName = 'Living room' | 'Kitchen' | 'Bedroom' | 'Bathroom';

/** Each wall's heading, in degrees to the right of the picture's middle. */
export const headings = { ahead: 0, right: 90, behind: 180, left: -90 };

export type Side = keyof typeof headings;

export interface Doorway {
  to: RoomName;
  side: Side;
  /** Metres from the wall's left corner to the middle of the opening. */
  at: number;
}

/** A square room seen from its middle. Each wall is furnished as if it were the back one. */
export interface RoomPlan {
  name: RoomName;
  /** Metres from the middle to each wall. */
  reach: number;
  /** Chooses the palette. */
  seed: number;
  isTiled: boolean;
  startYaw: number;
  doorways: Doorway[];
  furnish: Record<Side, (wall: Surface) => void>;
}

export function yawOf({ reach }: RoomPlan, { side, at }: Doorway): number {
  const yaw = headings[side] + (Math.atan2(at - reach, reach) * 180) / Math.PI;
  return Math.round(((yaw + 540) % 360) - 180);
}
