export interface Question {
  question: string;
  /** Other words that people search for it by. */
  keywords?: string;
  /** Paragraphs of plain text. */
  answer: string[];
  /** Where to go next, shown while that page is live. */
  next?: { label: string; href: string };
}

export interface Category {
  name: string;
  questions: Question[];
}
