// The package has no types, and only tests read what it gives.
declare module 'mailparser' {
  export function simpleParser(source: NodeJS.ReadableStream): Promise<object>;
}
