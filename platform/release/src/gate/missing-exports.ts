import { shellOf, type Mix } from './rule';

/** What each remote imports from a shared module and the shell's copy does not export. */
export function missingExports(mix: Mix, module: string) {
  const provided = shellOf(mix)?.providesExports?.[module];
  if (!provided) return [];
  return mix.flatMap(({ app, usesExports }) =>
    (usesExports?.[module] ?? [])
      .filter((name) => !provided.includes(name))
      .map((name) => ({
        app,
        subject: name,
        message: `${app} uses ${name} from ${module}, which the shell would not provide.`,
      })),
  );
}
