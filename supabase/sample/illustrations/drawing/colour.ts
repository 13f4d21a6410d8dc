function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

function combine(first: string, second: string, rule: (a: number, b: number) => number): string {
  const others = channels(second);
  const digits = channels(first).map((value, index) =>
    Math.round(rule(value, others[index] ?? 0))
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.join('')}`;
}

export function mix(from: string, to: string, amount: number): string {
  return combine(from, to, (a, b) => a + (b - a) * amount);
}

export function multiply(colour: string, tint: string): string {
  return combine(colour, tint, (a, b) => (a * b) / 255);
}

export function lighten(colour: string, amount: number): string {
  return mix(colour, '#fffaf0', amount);
}

export function darken(colour: string, amount: number): string {
  return mix(colour, '#1c1622', amount);
}
