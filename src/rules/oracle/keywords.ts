/** Keywords that matter in combat, which the judge does not play out, or to damage, where it applies them. */
export const COMBAT_KEYWORDS: ReadonlySet<string> = new Set(
  'flying,first strike,double strike,deathtouch,haste,lifelink,menace,reach,trample,vigilance,defender,fear,intimidate,shadow,horsemanship,flanking,skulk,infect,wither,banding,exalted,provoke,plainswalk,islandwalk,swampwalk,mountainwalk,forestwalk'.split(
    ',',
  ),
);

/** Keywords that the judge applies wherever they matter to it. */
export const APPLIED_KEYWORDS: ReadonlySet<string> = new Set(
  'morph,megamorph,disguise,ward,hexproof,shroud,indestructible,prowess,flash,changeling,devoid,split second'.split(
    ',',
  ),
);

/** A counter of one of these kinds grants the keyword. */
export const KEYWORD_COUNTERS: ReadonlySet<string> = new Set(
  'flying,first strike,double strike,deathtouch,decayed,exalted,haste,hexproof,indestructible,lifelink,menace,reach,shadow,trample,vigilance'.split(
    ',',
  ),
);

/** "Flying, protection from white and from blue" is three abilities. */
export function splitKeywords(list: string): string[] {
  if (/^(?:Enchant|Partner with|Equip|Craft|Morph|Megamorph|Disguise) /.test(list)) return [list];
  const [, before = list, dashed] = /^(?:(.*?)[,;] )??([\w ]+—.*)$/.exec(list) ?? [];
  const entries: string[] = [];
  for (const entry of dashed && before === list ? [] : before.split(/[,;] (?:and )?| and /)) {
    const lead = /^(\w+) from /.exec(entries.at(-1) ?? '')?.[1];
    entries.push(entry.startsWith('from ') && lead ? `${lead} ${entry}` : entry);
  }
  return dashed ? [...entries, dashed] : entries;
}

/** In lower case and without its cost or number. */
export function keywordName(entry: string): string {
  const lower = entry.toLowerCase();
  return /^(protection|hexproof from|enchant) /.exec(lower)?.[1] ?? lower.replace(/(?: [{\d]| ?—).*$/s, '');
}
