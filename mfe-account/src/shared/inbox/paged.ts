/** The database gives the last page in place of one beyond it. */
export interface Paged<Item> {
  page: number;
  pageCount: number;
  items: Item[];
}
