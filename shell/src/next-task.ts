/** Lets the browser paint or answer a tap, between two pieces of work that together would freeze a slow phone. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
