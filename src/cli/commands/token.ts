import { InvalidArgumentError } from 'commander';
import { ROLES, type Role } from '../../access/roles.js';
import { createToken, listTokens, revokeTokens, type Token } from '../../access/tokens.js';
import { badInput } from '../../errors.js';
import { checkedPersonName } from '../../localization/plain-text.js';
import { localeOption } from '../options.js';
import type { Commands } from '../terminal.js';

function roleOption(text: string): Role {
  const role = ROLES.find((each) => each === text.toUpperCase());
  if (!role) throw new InvalidArgumentError('Expected translator, reviewer or admin.');
  return role;
}

const localesOption = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map(localeOption),
];
const asJson = (token: Token): object => ({ ...token, role: token.role.toLowerCase() });
const day = (moment: Date): string => moment.toISOString().slice(0, 10);

function asTable(tokens: readonly Token[]): string {
  const rows = tokens.map(({ id, name, role, locales, createdAt, revokedAt }) => [
    id,
    name,
    role.toLowerCase(),
    locales.join(',') || 'all locales',
    revokedAt ? `revoked ${day(revokedAt)}` : `created ${day(createdAt)}`,
  ]);
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export const tokenCommand: Commands = (program, { withServices, print }) => {
  const command = program.command('token').description('manage the tokens that let people write');
  command
    .command('create')
    .description('make a token and print it, this once')
    .requiredOption('--name <name>', 'the author of what is done with it', checkedPersonName)
    .requiredOption('--role <role>', 'translator, reviewer or admin', roleOption)
    .option('--locale <tag>', 'a locale that it may write in; may be repeated (default: all)', localesOption)
    .action(({ name, role, locale = [] }: { name: string; role: Role; locale?: string[] }) =>
      withServices(async ({ database }) => {
        const { token, secret } = await createToken(database, { name, role, locales: locale });
        print({ token: secret, ...asJson(token) }, secret);
      }),
    );
  command
    .command('list')
    .description('list the tokens, without their secrets')
    .action(() =>
      withServices(async ({ database }) => {
        const tokens = await listTokens(database);
        print(tokens.map(asJson), asTable(tokens) || 'There are no tokens. `unmorph token create` makes one.');
      }),
    );
  command
    .command('revoke')
    .description("revoke a token, or all of a person's, at once")
    .argument('[which]', "its id, the token itself, or a person's name")
    .option('--name <name>', "a person's name")
    .action((which: string | undefined, { name }: { name?: string }) =>
      withServices(async ({ database }) => {
        if ((which === undefined) === (name === undefined)) throw badInput('Give one id, token or name to revoke.');
        const tokens = await revokeTokens(database, which ?? name ?? '');
        if (tokens.length === 0)
          throw badInput('No token has that id, name or secret. `unmorph token list` shows them.');
        print(tokens.map(asJson), asTable(tokens));
      }),
    );
};
