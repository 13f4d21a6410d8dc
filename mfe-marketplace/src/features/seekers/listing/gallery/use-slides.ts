import { useEffect, useRef, useState, type KeyboardEvent, type UIEvent } from 'react';

function scrollToSlide(track: HTMLElement | null, index: number) {
  if (track) track.scrollLeft = index * track.clientWidth;
}

/** Follows a row of slides that the browser swipes and snaps, and moves it for keys and buttons. */
export function useSlides(count: number, start: number) {
  const trackRef = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(start);

  useEffect(() => scrollToSlide(trackRef.current, start), [start]);

  function show(wanted: number) {
    const wrapped = (wanted + count) % count;
    setIndex(wrapped);
    scrollToSlide(trackRef.current, wrapped);
  }

  function onKeyDown(event: KeyboardEvent) {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: count - 1 }[
      event.key
    ];
    // Alt with an arrow is the browser's Back or Forward.
    if (wanted === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(wanted);
  }

  function onScroll({ currentTarget: { scrollLeft, clientWidth } }: UIEvent) {
    if (clientWidth > 0) setIndex(Math.round(scrollLeft / clientWidth));
  }

  return { index, trackRef, onScroll, onKeyDown, step: (by: number) => show(index + by) };
}
