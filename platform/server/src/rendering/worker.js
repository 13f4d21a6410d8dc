// This runs inside workerd, beside a `bundles.js` that is written at its start.
import bundles from 'bundles.js';

function run(bundle, shared = {}) {
  const module = { exports: {} };
  bundles[bundle](module, (name) => {
    if (Object.hasOwn(shared, name)) return shared[name];
    throw new Error(`${name} is not available on the server.`);
  });
  return module.exports;
}

const shells = new Map();
const builtIn = new Set(Reflect.ownKeys(globalThis));

export default {
  async fetch(request) {
    const { job, bundleOf } = await request.json();
    // A remote starts afresh for every job, so that nothing of one visitor's is left for the next.
    for (const name of Reflect.ownKeys(globalThis)) {
      if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    try {
      if (!shells.has(bundleOf.shell)) shells.set(bundleOf.shell, run(bundleOf.shell));
      const { render, shared } = shells.get(bundleOf.shell);
      const load = (app, module) => run(bundleOf[app], shared)[module]().default;
      return new Response(render(job, load));
    } catch (error) {
      return new Response(String(error).slice(0, 300), { status: 500 });
    }
  },
};
