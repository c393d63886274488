/** "Face-down" and "face down" are one term. */
export const termKey = (english: string): string =>
  english
    .toLowerCase()
    .replace(/[\s-]+/g, ' ')
    .trim();
