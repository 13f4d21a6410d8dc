import type { Category } from '../types';
import { buying } from './buying';
import { general } from './general';
import { listing } from './listing';
import { selling } from './selling';

export const categories: Category[] = [
  { name: 'Buying', questions: buying },
  { name: 'Selling', questions: selling },
  { name: 'Listing', questions: listing },
  { name: 'General', questions: general },
];
