// Made-up rulings with model-written translations, in the same order in each language.
export const english = [
  "If the target creature is an illegal target when the spell tries to resolve, the spell doesn't resolve. You won't draw a card.",
  'The token copies only what is printed on the creature. It gets none of its counters or Auras.',
  'You choose the value of X as you activate the ability, before you pay its cost.',
  'If the creature dies during combat, its ability still triggers and each opponent loses 2 life.',
];

export const translations: Record<string, string[]> = {
  de: [
    'Falls die Zielkreatur ein illegales Ziel ist, wenn der Zauberspruch verrechnet werden soll, wird er nicht verrechnet. Du ziehst keine Karte.',
    'Der Spielstein kopiert nur, was auf der Kreatur aufgedruckt ist. Ihre Marken und Auren übernimmt er nicht.',
    'Du legst den Wert von X beim Aktivieren der Fähigkeit fest, bevor du ihre Kosten bezahlst.',
    'Stirbt die Kreatur im Kampf, wird ihre Fähigkeit trotzdem ausgelöst und jeder Gegner verliert 2 Lebenspunkte.',
  ],
  fr: [
    'Si la créature ciblée est une cible illégale au moment où le sort essaie de se résoudre, il ne se résout pas. Vous ne piochez pas de carte.',
    'Le jeton ne copie que ce qui est imprimé sur la créature. Il ne reçoit ni ses marqueurs ni ses auras.',
    "Vous choisissez la valeur de X au moment où vous activez la capacité, avant d'en payer le coût.",
    'Si la créature meurt pendant le combat, sa capacité se déclenche quand même et chaque adversaire perd 2 points de vie.',
  ],
  es: [
    'Si la criatura objetivo es un objetivo ilegal cuando el hechizo intente resolverse, este no se resuelve. No robarás una carta.',
    'La ficha solo copia lo que está impreso en la criatura. No obtiene sus contadores ni sus auras.',
    'Eliges el valor de X al activar la habilidad, antes de pagar su coste.',
    'Si la criatura muere durante el combate, su habilidad se dispara igualmente y cada oponente pierde 2 vidas.',
  ],
  it: [
    'Se la creatura bersaglio è un bersaglio illegale quando la magia tenta di risolversi, la magia non si risolve. Non pescherai una carta.',
    'La pedina copia solo ciò che è stampato sulla creatura. Non ne riceve i segnalini né le Aure.',
    "Scegli il valore di X mentre attivi l'abilità, prima di pagarne il costo.",
    'Se la creatura muore durante il combattimento, la sua abilità si innesca comunque e ogni avversario perde 2 punti vita.',
  ],
  pt: [
    'Se a criatura alvo for um alvo ilegal quando a mágica tentar ser resolvida, ela não será resolvida. Você não comprará um card.',
    'A ficha copia apenas o que está impresso na criatura. Ela não recebe seus marcadores nem suas Auras.',
    'Você escolhe o valor de X ao ativar a habilidade, antes de pagar seu custo.',
    'Se a criatura morrer durante o combate, sua habilidade ainda será desencadeada e cada oponente perderá 2 pontos de vida.',
  ],
  ru: [
    'Если целевое существо окажется нелегальной целью, когда заклинание попытается разрешиться, оно не разрешится. Карту вы не возьмёте.',
    'Фишка копирует лишь то, что напечатано на существе. Его жетоны и Ауры ей не достаются.',
    'Значение Х выбирается при активации способности, до оплаты её стоимости.',
    'Если существо умирает в бою, его способность всё равно срабатывает, и каждый оппонент теряет 2 жизни.',
  ],
  ja: [
    '呪文の解決時に対象のクリーチャーが不適正な対象であった場合、その呪文は解決されない。あなたはカードを引かない。',
    'トークンはそのクリーチャーに印刷されている内容のみをコピーする。カウンターやオーラは引き継がない。',
    'Ｘの値は、能力を起動する際、コストを支払う前に選ぶ。',
    'そのクリーチャーが戦闘中に死亡しても、その能力は誘発し、各対戦相手は２点のライフを失う。',
  ],
  'zh-Hans': [
    '如果在咒语试图结算时，目标生物已是不合法目标，则该咒语不会结算。你不会抓牌。',
    '衍生物只复制该生物上所印的内容。它不会得到其上的指示物或灵气。',
    '你于起动该异能时选择X的数值，然后才支付其费用。',
    '如果该生物在战斗中死去，其异能仍会触发，且每位对手各失去2点生命。',
  ],
  'zh-Hant': [
    '如果在咒語試圖結算時，目標生物已是不合法目標，則該咒語不會結算。你不會抽牌。',
    '衍生物只複製該生物上所印的內容。它不會得到其上的指示物或靈氣。',
    '你於起動該異能時選擇X的數值，然後才支付其費用。',
    '如果該生物在戰鬥中死去，其異能仍會觸發，且每位對手各失去2點生命。',
  ],
  ko: [
    '주문이 해결되려고 할 때 목표 생물이 유효하지 않은 목표라면, 그 주문은 해결되지 않는다. 당신은 카드를 뽑지 않는다.',
    '토큰은 그 생물에 인쇄된 내용만 복사한다. 카운터나 마법진은 얻지 않는다.',
    '당신은 능력을 활성화하면서 비용을 지불하기 전에 X의 값을 선택한다.',
    '그 생물이 전투 중에 죽더라도 능력은 여전히 격발되며 각 상대는 생명 2점을 잃는다.',
  ],
};
