// Fast Refresh in a remote finds React through this hook, which must exist before React loads.
// The stand-in that react-refresh would install forgets the renderers, so a remote would find none.
const renderers = new Map();

Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: Reflect.get(window, '__REACT_DEVTOOLS_GLOBAL_HOOK__') ?? {
    renderers,
    supportsFiber: true,
    /** @param {unknown} renderer */
    inject: (renderer) => renderers.set(renderers.size + 1, renderer).size,
    onScheduleFiberRoot: () => undefined,
    onCommitFiberRoot: () => undefined,
    onCommitFiberUnmount: () => undefined,
  },
});
