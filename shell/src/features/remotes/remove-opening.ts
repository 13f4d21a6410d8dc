import { openingElementId } from '@efie/contract/core';

/** The server's opening stands for the first page, until that arrives or is left. */
export const removeOpening = () => document.getElementById(openingElementId)?.remove();
