import type { Topic } from '../../rules/index.js';

/** How one language speaks of the topics. Patterns are tested on lower-case text with plain quotes and no hyphens. */
export interface Vocabulary {
  /** A text that fails this is about none of the topics in `signs`. */
  readonly faceDownPlay: RegExp;
  /** Cards are face down in other senses too: exiled ones, planes, piles. These count only beside a `mechanic`. */
  readonly otherSenses: RegExp;
  readonly mechanic: RegExp;
  /** A topic fits a text that has every one of its signs. */
  readonly signs: { readonly [Id in Topic]?: readonly RegExp[] };
  /** Topics whose rulings need not speak of face-down play. */
  readonly signsAnywhere: { readonly [Id in Topic]?: readonly RegExp[] };
}
