// What the webpack preset lets an app import besides code.

declare module '*.module.css' {
  const classes: Readonly<Record<string, string>>;
  export default classes;
}

declare module '*.css';

declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.png' {
  const url: string;
  export default url;
}

declare module '*.webp' {
  const url: string;
  export default url;
}

declare module '*.md' {
  const text: string;
  export default text;
}

interface ImportMeta {
  /** Bundles every matching file of a folder. */
  webpackContext<Module>(
    folder: string,
    options: { recursive: boolean; regExp: RegExp },
  ): { (file: string): Module; keys: () => string[] };
}
