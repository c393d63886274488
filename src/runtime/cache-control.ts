/** Short, since a translator expects to see an approved text soon. The ETag makes asking again cheap. */
export const FOR_ANYONE = 'public, max-age=60';

export const FOR_THE_CALLER = 'private, no-store';
