import { nextTask } from '../../next-task';

/**
 * The shell's stylesheet has the browser skip each `[data-later]` part of the server's markup while
 * it is off screen, so that styles, fonts and hydration cost a slow phone one screen's work. This
 * ends that one part at a time, because scrolling back to a place needs the true heights.
 */
export async function layOutGradually() {
  for (const part of document.querySelectorAll<HTMLElement>('[data-later]')) {
    await nextTask();
    part.style.contentVisibility = 'visible';
    // Asking for its size lays it out now, which leaves the next frame only the painting.
    part.getBoundingClientRect();
    await new Promise(requestAnimationFrame);
  }
  document.documentElement.dataset.laidOut = '';
}
