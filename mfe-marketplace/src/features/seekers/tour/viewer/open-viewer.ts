import 'pannellum';
import 'pannellum/build/pannellum.css';
import type { TourDoor, TourRoom } from '../types';

export interface OpenRoom {
  viewer: Pannellum.Viewer;
  /** Each door with the element that the viewer keeps over it. */
  doors: { door: TourDoor; holder: HTMLElement }[];
}

interface ViewerOptions {
  room: TourRoom;
  url: string;
  doorClass: string | undefined;
  onOpen: (opened: OpenRoom) => void;
  onError: () => void;
}

/** Gives the function that closes it. Pannellum writes text as HTML, so it is never given any. */
export function openViewer(parent: HTMLElement, options: ViewerOptions): () => void {
  const { room, url, doorClass, onOpen, onError } = options;
  const mount = parent.appendChild(document.createElement('div'));
  const doors: OpenRoom['doors'] = [];
  const viewer = window.pannellum.viewer(mount, {
    panorama: url,
    autoLoad: true,
    showControls: false,
    disableKeyboardCtrl: true,
    // The wheel goes on scrolling the page.
    mouseZoom: false,
    compass: false,
    yaw: room.startYaw,
    pitch: -5,
    hfov: parent.clientWidth > parent.clientHeight * 1.3 ? 108 : 80,
    minHfov: 40,
    hotSpots: room.doors.map((door) => ({
      yaw: door.yaw,
      pitch: door.pitch,
      cssClass: doorClass,
      createTooltipFunc: (holder) => doors.push({ door, holder }),
    })),
  });
  mount.tabIndex = -1;

  const frame = new ResizeObserver(() => viewer.resize());
  const destroy = () => viewer.destroy();
  viewer.on('error', onError).on('load', () => {
    frame.observe(parent);
    onOpen({ viewer, doors });
  });

  return () => {
    frame.disconnect();
    mount.remove();
    viewer.off();
    // A load cannot be stopped, and would go on to take a WebGL context that nothing frees.
    if (viewer.isLoaded()) destroy();
    else viewer.on('load', () => queueMicrotask(destroy)).on('error', destroy);
  };
}
