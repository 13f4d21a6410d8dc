import { configure } from '@testing-library/dom';
import '@testing-library/jest-dom/jest-globals';
import { TextDecoder, TextEncoder } from 'node:util';

// The limit only ends a test that is stuck. A busy machine can exceed the default second.
configure({ asyncUtilTimeout: 20_000 });

// What every browser has and jsdom lacks.
Object.assign(globalThis, { TextDecoder, TextEncoder });
window.scrollTo = () => undefined;
Element.prototype.scrollIntoView = () => undefined;

// Nothing comes on screen. A test that needs it to replaces this.
window.IntersectionObserver = /** @type {never} */ (
  class {
    observe() {}
    disconnect() {}
  }
);

// No query matches, which is the narrowest layout. A test that needs another replaces this.
window.matchMedia = (media) =>
  Object.assign(new EventTarget(), {
    media,
    matches: false,
    onchange: null,
    addListener() {},
    removeListener() {},
  });

// A modal dialog takes focus, is cancelled by Escape and gives focus back.
HTMLDialogElement.prototype.showModal = function () {
  const opener = document.activeElement;
  this.open = true;
  this.querySelector('button')?.focus();
  this.onkeydown = (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    if (this.dispatchEvent(new Event('cancel', { cancelable: true }))) this.close();
  };
  this.close = () => {
    this.open = false;
    if (opener instanceof HTMLElement) opener.focus();
    queueMicrotask(() => this.dispatchEvent(new Event('close')));
  };
};
