import type { SiteChoices } from '@efie/contract/core';

/** Moves each channel that share of the way to black, 0, or white, 255. */
const mix = (colour: string, towards: number, share: number) =>
  colour.replace(/\w\w/g, (channel) =>
    Math.round(parseInt(channel, 16) * (1 - share) + towards * share)
      .toString(16)
      .padStart(2, '0'),
  );

/** The tokens that follow the main colour. They stay readable for any that the database accepts. */
export const shadesOf = (colour: string) => ({
  focus: colour,
  primary: colour,
  'primary-hover': mix(colour, 0, 0.2),
  'primary-dark': mix(colour, 0, 0.55),
  'primary-soft': mix(colour, 255, 0.92),
  'on-primary-muted': mix(colour, 255, 0.92),
});

export const themeColour = ({ colour }: SiteChoices) =>
  colour ? shadesOf(colour)['primary-dark'] : '#092c21';

export function themeStyles({ colour }: SiteChoices) {
  if (!colour) return undefined;
  const tokens = Object.entries(shadesOf(colour)).map(
    ([name, value]) => `--color-${name}:${value}`,
  );
  return `:root{${tokens.join(';')}}`;
}
