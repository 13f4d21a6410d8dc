export type Hair =
  'headwrap' | 'braids' | 'afro' | 'bun' | 'bob' | 'cropped' | 'fade' | 'shaved' | 'twists';
export type Outfit = 'blazer' | 'suit' | 'print' | 'smock';

export interface Sitter {
  skin: string;
  hair: Hair;
  outfit: Outfit;
  cloth: string;
  backdrop: string;
  /** Half the width of the jaw, which sets the shape of the face. */
  jaw: number;
  glasses?: boolean;
  beard?: 'full' | 'goatee';
  grey?: boolean;
}

/** Women at even positions, men at odd ones. */
export const sitters: readonly [Sitter, ...Sitter[]] = [
  {
    skin: '#8a5434',
    hair: 'braids',
    outfit: 'blazer',
    cloth: '#1d5c46',
    backdrop: '#f3d898',
    jaw: 30,
  },
  {
    skin: '#74452b',
    hair: 'fade',
    outfit: 'suit',
    cloth: '#2a4468',
    backdrop: '#cfe3d6',
    jaw: 42,
    beard: 'full',
  },
  {
    skin: '#7c4a2e',
    hair: 'headwrap',
    outfit: 'print',
    cloth: '#c8542f',
    backdrop: '#c6e0dc',
    jaw: 36,
  },
  {
    skin: '#8d5938',
    hair: 'shaved',
    outfit: 'smock',
    cloth: '#2f5486',
    backdrop: '#f4d9b0',
    jaw: 46,
    glasses: true,
    beard: 'goatee',
  },
  {
    skin: '#9a623c',
    hair: 'afro',
    outfit: 'blazer',
    cloth: '#dba232',
    backdrop: '#bcd8c4',
    jaw: 30,
  },
  {
    skin: '#6b3f28',
    hair: 'cropped',
    outfit: 'print',
    cloth: '#1f6a52',
    backdrop: '#f2cdb2',
    jaw: 38,
  },
  {
    skin: '#70422a',
    hair: 'bun',
    outfit: 'blazer',
    cloth: '#8f2f42',
    backdrop: '#f5e2c0',
    jaw: 28,
    glasses: true,
  },
  {
    skin: '#94603c',
    hair: 'twists',
    outfit: 'blazer',
    cloth: '#a65a34',
    backdrop: '#c9dcea',
    jaw: 38,
    beard: 'goatee',
  },
  {
    skin: '#8f5a38',
    hair: 'bob',
    outfit: 'blazer',
    cloth: '#2d4f7c',
    backdrop: '#f4cfc0',
    jaw: 32,
  },
  {
    skin: '#7a4a30',
    hair: 'cropped',
    outfit: 'suit',
    cloth: '#3d4249',
    backdrop: '#f0d590',
    jaw: 46,
    glasses: true,
    beard: 'full',
    grey: true,
  },
  {
    skin: '#6e4029',
    hair: 'cropped',
    outfit: 'print',
    cloth: '#2b6f9a',
    backdrop: '#f6dca6',
    jaw: 28,
  },
  { skin: '#85512f', hair: 'fade', outfit: 'suit', cloth: '#1d5c46', backdrop: '#eadcc6', jaw: 36 },
  {
    skin: '#96603d',
    hair: 'headwrap',
    outfit: 'blazer',
    cloth: '#5d3f82',
    backdrop: '#dfe6bf',
    jaw: 38,
    glasses: true,
  },
  {
    skin: '#6d412a',
    hair: 'shaved',
    outfit: 'print',
    cloth: '#9c3538',
    backdrop: '#c4dfe0',
    jaw: 44,
    beard: 'full',
  },
];
