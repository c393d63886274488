import { LogOut } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Route, Switch } from 'wouter';
import { graphql } from '../api/operation.js';
import { queryClient, useOperation } from '../api/queries.js';
import type { SignedInQuery } from '../generated/graphql.js';
import { useParameters, withParameters } from '../ui/hooks.js';
import { IconButton } from '../ui/icon-button.js';
import { useFormats, useMessages } from '../ui/language.js';
import { Loaded, Notice } from '../ui/states.js';
import { useStored, writeStored } from '../ui/stored.js';
import { SubNav } from '../ui/sub-nav.js';
import { ActivityPage } from './activity/activity-page.js';
import { InboxNews } from './activity/inbox.js';
import { CommunityPage } from './community/community-page.js';
import { adoptOlderDrafts } from './editor/drafts.js';
import { FilesPage } from './files/files-page.js';
import { GlossaryPage } from './glossary-page.js';
import { NotesPage } from './notes/notes-page.js';
import { OverviewPage } from './overview-page.js';
import { QueuePage } from './queue/queue-page.js';
import { ReplacePage } from './replace/replace-page.js';
import { SheetsPage } from './sheets/sheets-page.js';
import { SignIn } from './sign-in.js';
import { TeamContext } from './team.js';
import { TokensPage } from './tokens-page.js';
import { targetTag, WorkLanguage } from './work-language.js';

const SignedIn = graphql(`query SignedIn { me { id name role locales } translationLocales { locale } }`);

interface Props {
  token: string;
  me: NonNullable<SignedInQuery['me']>;
  locales: string[];
}

function signOut(): void {
  writeStored('token', null);
  queryClient.clear();
}

function Pages({ token, me, locales }: Props): ReactNode {
  const t = useMessages('team');
  const notes = useMessages('notes');
  const formats = useFormats();
  const [parameters] = useParameters();
  const [chosen] = useStored(`work-language.${me.id}`);
  const locale = targetTag(parameters.get('lang')) ?? chosen ?? me.locales[0] ?? locales[0] ?? 'ru';
  const mayWrite = me.locales.length === 0 || me.locales.includes(locale);
  const isReviewer = me.role !== 'TRANSLATOR';
  const team = {
    token,
    tokenId: me.id,
    name: me.name,
    locale,
    mayWrite,
    mayReview: mayWrite && isReviewer,
    mayReviewEnglish: isReviewer && (me.locales.length === 0 || me.locales.includes('en')),
    isAdmin: me.role === 'ADMIN',
  };
  useEffect(() => adoptOlderDrafts(team));
  const pages = [
    ['/translate', t.overview],
    ['/translate/queue', t.queue],
    ['/translate/sheets', t.sheets],
    ['/translate/notes', notes.title],
    ['/translate/files', t.files],
    ['/translate/glossary', t.glossary],
    ['/translate/replace', t.replace],
    ['/translate/cards', t.community],
    ['/translate/activity', t.activity],
    ...(me.role === 'ADMIN' ? [['/translate/tokens', t.tokens] as const] : []),
  ] as const;
  return (
    <TeamContext value={team}>
      <div className="toolbar">
        <SubNav label={t.translate} pages={pages} search={withParameters('', { lang: locale })} />
        <div className="row account">
          <WorkLanguage locales={locales} />
          <span className="small">
            <strong>{me.name}</strong> <span className="badge">{t.roles[me.role]}</span>
          </span>
          <IconButton icon={LogOut} label={t.signOut} onClick={signOut} />
        </div>
      </div>
      <div className="stack" key={locale}>
        {!mayWrite && <Notice tone="info">{t.readOnly(formats.languageName(locale))}</Notice>}
        <InboxNews />
        <Switch>
          <Route path="/translate/queue" component={QueuePage} />
          <Route path="/translate/sheets" component={SheetsPage} />
          <Route path="/translate/notes" component={NotesPage} />
          <Route path="/translate/files" component={FilesPage} />
          <Route path="/translate/glossary" component={GlossaryPage} />
          <Route path="/translate/replace" component={ReplacePage} />
          <Route path="/translate/cards" component={CommunityPage} />
          <Route path="/translate/activity" component={ActivityPage} />
          <Route path="/translate/tokens" component={TokensPage} />
          <Route component={OverviewPage} />
        </Switch>
      </div>
    </TeamContext>
  );
}

function WithToken({ token }: { token: string }): ReactNode {
  return (
    <Loaded query={useOperation(SignedIn, {}, { token })}>
      {({ me, translationLocales }) =>
        me ? (
          <Pages token={token} me={me} locales={translationLocales.map(({ locale }) => locale)} />
        ) : (
          <SignIn refused />
        )
      }
    </Loaded>
  );
}

export default function Workspace(): ReactNode {
  const [token] = useStored('token');
  return <div className="page wide">{token ? <WithToken token={token} /> : <SignIn />}</div>;
}
