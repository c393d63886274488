// The table's continuous effects: listing, adding and removing them.
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { EffectInput, PowerToughnessInput } from '../generated/graphql.js';
import { CardFinder } from '../ui/card-finder.js';
import { Checkbox, Select, TextField } from '../ui/fields.js';
import { useLanguage, useMessages } from '../ui/language.js';
import { ManaText } from '../ui/mana.js';
import type { Piece } from './operations.js';
import { useLabel, usePlay } from './play.js';

type Change = Omit<EffectInput, 'objects'>;

const SIZE = '[+\\-]?\\d{1,4}/[+\\-]?\\d{1,4}';

function sizeOf(typed: string): PowerToughnessInput {
  const [power = 0, toughness = 0] = typed.split('/').map(Number);
  return { power, toughness };
}

const signed = (number: number): string => `${number < 0 ? '' : '+'}${number}`;

interface Kind {
  /** Without it, there is nothing to type. */
  readonly sample?: string;
  readonly pattern?: string;
  make(typed: string): Change;
  /** What an effect has of this kind: its value, true, or nothing. */
  tell(effect: Change): string | boolean | null | undefined;
}

const KINDS = {
  modifies: {
    sample: '+1/+1',
    pattern: SIZE,
    make: (typed) => ({ modifiesPowerToughness: sizeOf(typed) }),
    tell: ({ modifiesPowerToughness: by }) => by && `${signed(by.power)}/${signed(by.toughness)}`,
  },
  sets: {
    sample: '0/2',
    pattern: SIZE,
    make: (typed) => ({ setsPowerToughness: sizeOf(typed) }),
    tell: ({ setsPowerToughness: to }) => to && `${to.power}/${to.toughness}`,
  },
  gains: {
    sample: 'Flying',
    make: (typed) => ({ gainsAbilities: [typed] }),
    tell: ({ gainsAbilities }) => gainsAbilities?.join(', '),
  },
  types: {
    sample: 'Artifact',
    make: (typed) => ({ addsTypes: typed.trim().split(/[\s,]+/) }),
    tell: ({ addsTypes }) => addsTypes?.join(' '),
  },
  colors: {
    sample: 'WU',
    pattern: '[WUBRGwubrg]{1,5}',
    make: (typed) => ({ setsColors: [...typed] }),
    tell: ({ setsColors }) => setsColors?.join(''),
  },
  loses: { make: () => ({ losesAllAbilities: true }), tell: ({ losesAllAbilities }) => losesAllAbilities },
  staysDown: { make: () => ({ cantBeTurnedFaceUp: true }), tell: ({ cantBeTurnedFaceUp }) => cantBeTurnedFaceUp },
  copy: {
    make: (card) => ({ becomesCopyOf: card }),
    tell: ({ becomesCopyOf, becomes }) => Boolean(becomesCopyOf ?? becomes),
  },
} satisfies Record<string, Kind>;

type KindName = keyof typeof KINDS;
const NAMES = Object.keys(KINDS) as KindName[];

export function AddEffect({ piece }: { piece: Piece }): ReactNode {
  const t = useMessages('judge');
  const [locale] = useLanguage();
  const { layOut } = usePlay();
  const [name, setName] = useState<KindName>('modifies');
  const [typed, setTyped] = useState('');
  const [untilEndOfTurn, setUntilEndOfTurn] = useState(true);
  const { sample, pattern, make }: Kind = KINDS[name];
  const add = (value: string): void =>
    layOut((table) => ({
      ...table,
      effects: [...(table.effects ?? []), { objects: [piece.id], untilEndOfTurn, ...make(value) }],
    }));
  return (
    <details>
      <summary>{t.addEffect}</summary>
      <div className="stack tight">
        <Select
          label={t.effectKind}
          value={name}
          options={NAMES.map((each) => [each, t.effectKinds[each]])}
          onChange={setName}
        />
        <Checkbox label={t.untilEndOfTurn} checked={untilEndOfTurn} onChange={setUntilEndOfTurn} />
        {name === 'copy' ? (
          <CardFinder label={t.effectKinds.copy} locale={locale} onFind={({ id }) => add(id)} />
        ) : (
          <form
            className="fields"
            onSubmit={(event) => {
              event.preventDefault();
              add(typed);
            }}
          >
            {sample && (
              <TextField
                label={t.effectValue}
                placeholder={sample}
                pattern={pattern}
                maxLength={300}
                required
                value={typed}
                onChange={setTyped}
              />
            )}
            <button type="submit">{t.add}</button>
          </form>
        )}
      </div>
    </details>
  );
}

export function Effects(): ReactNode {
  const t = useMessages('judge');
  const { table, layOut } = usePlay();
  const labelOf = useLabel();
  if (!table.effects?.length) return null;

  function describe(effect: EffectInput): string {
    const changes = NAMES.flatMap((name) => {
      const value = KINDS[name].tell(effect);
      return value ? [t.effectKinds[name], value === true ? [] : value].flat().join(' ') : [];
    });
    const control = effect.returnsControlTo && t.returnsTo(effect.returnsControlTo);
    const parts = [...changes, effect.rule, control, effect.untilEndOfTurn && t.untilEndOfTurn]
      .filter(Boolean)
      .join(' · ');
    return [effect.objects.map(labelOf).join(', '), parts].filter(Boolean).join(': ');
  }

  return (
    <section className="panel stack tight" aria-label={t.effects}>
      <h2 className="label">{t.effects}</h2>
      {table.effects.map((effect, index) => (
        <div key={index} className="section-head small">
          <span>
            <ManaText text={describe(effect)} />
          </span>
          <button
            type="button"
            className="quiet small"
            onClick={() => layOut((now) => ({ ...now, effects: now.effects?.filter((each) => each !== effect) }))}
          >
            <Trash2 /> {t.endEffect}
          </button>
        </div>
      ))}
    </section>
  );
}
