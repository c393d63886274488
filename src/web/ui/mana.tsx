import { Fragment, type ReactNode } from 'react';
import { SYMBOL } from '../../text/symbols.js';

const AROUND_SYMBOLS = new RegExp(`(${SYMBOL.source})`);
/** {name}, or a Cyrillic {Т}, stays text. */
const NOT_DRAWN = /[^A-Z0-9½∞/{}]/;
const DRAWN = new Set('W U B R G C S T Q E P'.split(' '));

function Glyph({ part }: { part: string }): ReactNode {
  return <span className={DRAWN.has(part) ? `glyph glyph-${part}` : 'glyph-text'} data-text={part} />;
}

/** The braces stay in the page, unseen, so that copied text and screen readers keep them. */
function ManaSymbol({ symbol }: { symbol: string }): ReactNode {
  const parts = symbol.slice(1, -1).split('/');
  const isPhyrexian = parts.length > 1 && parts.at(-1) === 'P';
  const [first = '', second] = isPhyrexian ? parts.slice(0, -1) : parts;
  const classes = ['mana', `mana-${first}`, second ? `hybrid or-${second}` : ''];
  return (
    <span className={classes.join(' ')} title={symbol}>
      <span className="mana-face" aria-hidden>
        <Glyph part={isPhyrexian ? 'P' : first} />
        {second && <Glyph part={isPhyrexian ? 'P' : second} />}
      </span>
      <span className="unseen">{symbol}</span>
    </span>
  );
}

/** Text with its {W} and {T} drawn. */
export function ManaText({ text }: { text: string }): ReactNode {
  return text
    .split(AROUND_SYMBOLS)
    .map((piece, index) => (
      <Fragment key={index}>
        {index % 2 === 1 && !NOT_DRAWN.test(piece) ? <ManaSymbol symbol={piece} /> : piece}
      </Fragment>
    ));
}

/** The class that tints a card by its colors. */
export function frameOf(colors: readonly string[]): string {
  return `frame-${colors.length > 1 ? 'gold' : (colors[0] ?? 'C')}`;
}
