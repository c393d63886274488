// `npm test`: every test that has no "[slow]" in its name or in a suite's above it.
import everything from '../jest.config.js';

export const NOT_SLOW = '^(?![^]*\\[slow\\])';

export default { ...everything, rootDir: '..', testNamePattern: NOT_SLOW };
