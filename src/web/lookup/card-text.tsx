import { type ReactNode, useState } from 'react';
import type { ShownCardFragment } from '../generated/graphql.js';
import { useMessages } from '../ui/language.js';
import { frameOf, ManaText } from '../ui/mana.js';
import { Segmented } from '../ui/segmented.js';

type Face = ShownCardFragment['faces'][number];

const REMINDER = /([(（][^)）]*[)）])/;

function RulesText({ text }: { text: string }): ReactNode {
  return text.split('\n').map((line, lineIndex) => (
    <p key={lineIndex}>
      {line.split(REMINDER).map((piece, index) => (
        <span key={index} className={index % 2 === 1 ? 'reminder' : undefined}>
          <ManaText text={piece} />
        </span>
      ))}
    </p>
  ));
}

function FaceText({ face, lang }: { face: Face; lang: string }): ReactNode {
  const t = useMessages('lookup');
  const corner = [
    face.power != null && `${face.power}/${face.toughness}`,
    face.loyalty != null && `${t.loyalty} ${face.loyalty}`,
    face.defense != null && `${t.defense} ${face.defense}`,
  ].filter(Boolean);
  return (
    <div className={`face ${frameOf(face.colors)}`} lang={lang}>
      <div className="face-title">
        <strong>{face.name}</strong>
        <span className="cost">
          <ManaText text={face.manaCost ?? ''} />
        </span>
      </div>
      {face.typeLine && <p className="face-type">{face.typeLine}</p>}
      {face.oracleText && (
        <div className="face-text">
          <RulesText text={face.oracleText} />
        </div>
      )}
      {corner.length > 0 && <p className="face-corner">{corner.join(' · ')}</p>}
    </div>
  );
}

/** The printed wording may be out of date, so the Oracle text is one click away. */
export function CardText({ card }: { card: ShownCardFragment }): ReactNode {
  const t = useMessages('lookup');
  const [wording, setWording] = useState<'printed' | 'oracle'>('printed');
  const hasPrinted = card.printedText?.faces.some(({ text }) => text);
  const local = hasPrinted ? card.printedText : card.translatedText;
  const printed = wording === 'printed' ? local : undefined;
  const wordings = [
    ['printed', hasPrinted ? t.printedText : t.translatedText],
    ['oracle', t.oracleText],
  ] as const;
  return (
    <div className="stack card-text">
      {card.faces.map((face, index) => {
        const { name, typeLine, text } = printed?.faces[index] ?? {};
        const shown = {
          ...face,
          name: name ?? face.name,
          typeLine: typeLine ?? face.typeLine,
          oracleText: text ?? face.oracleText,
        };
        return <FaceText key={index} face={shown} lang={printed?.locale ?? 'en'} />;
      })}
      {local && <Segmented label={t.oracleText} value={wording} options={wordings} onChange={setWording} />}
    </div>
  );
}
