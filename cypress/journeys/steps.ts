type Role = 'button' | 'checkbox' | 'combobox' | 'heading' | 'link' | 'radio' | 'textbox';
type Area = 'banner' | 'dialog' | 'main' | 'page';

/** A string is the whole name. Names are all that a journey knows of the markup. */
type Name = string | RegExp;

/** The first element that fits, or the one at `index`, by default within `main`. */
export type Target = { within?: Area; index?: number } & (
  { role: Role; name: Name } | { cardSaying: string } | { label: Name } | { text: Name }
);

/** What a visitor does and sees. Each driver turns these into its own commands. */
export type Step =
  | { verb: 'visit'; path: string }
  | { verb: 'reload' }
  /** Unfolds the header's menu, on a screen so narrow that it has one. */
  | { verb: 'openMenu' }
  | { verb: 'click'; target: Target }
  | { verb: 'fill'; target: Target; text: string }
  /** Chooses a drop-down's option by its words. */
  | { verb: 'select'; target: Target; option: string }
  /** Follows the link in the newest mail to an address. */
  | { verb: 'followMail'; to: string }
  | { verb: 'see'; target: Target }
  | { verb: 'seeValue'; target: Target; text: string }
  | { verb: 'seeAddress'; pattern: RegExp }
  /** Notes the first number in an element, for `seeAmount`. */
  | { verb: 'noteAmount'; target: Target }
  /** A field holds the number that was noted. */
  | { verb: 'seeAmount'; target: Target };

export interface Run {
  /** An address that no account has yet. */
  email: string;
  /** Both screens may run at once on one site, so they must not ask for the same hour. */
  screen: string;
}

export interface Journey {
  name: string;
  steps: (run: Run) => Step[];
}

/** "GH₵ 1,250,000" and "1250000" are the same amount. */
export const amountIn = (text: string) => Number(/\d[\d,]*/.exec(text)?.[0].replaceAll(',', ''));
