import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { CardPage } from './lookup/card-page.js';
import { DeckPage } from './lookup/deck-page.js';
import { HomePage } from './lookup/home-page.js';
import { CrashGuard } from './shell/crash-guard.js';
import { Footer } from './shell/footer.js';
import { Header } from './shell/header.js';
import { usePageChange } from './shell/page-change.js';
import { HoldingsBar } from './ui/holdings.js';
import { Loading } from './ui/states.js';

const SearchPage = lazy(() => import('./lookup/search/search-page.js'));
const RulePage = lazy(() => import('./lookup/rules/rule-page.js'));
const Workspace = lazy(() => import('./translate/workspace.js'));
const JudgePage = lazy(() => import('./judge/judge-page.js'));
const Explorer = lazy(() => import('./reference/graphql/explorer.js'));
const RestReference = lazy(() => import('./reference/rest/rest-reference.js'));

// The server lists the same addresses, in src/server/web.ts.
export function App(): ReactNode {
  const [path] = useLocation();
  const main = usePageChange(path);
  return (
    <>
      <Header />
      <HoldingsBar />
      <main id="main" ref={main} tabIndex={-1}>
        <CrashGuard key={path}>
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/card/*" component={CardPage} />
              <Route path="/search" component={SearchPage} />
              <Route path="/rule/*?" component={RulePage} />
              <Route path="/deck" component={DeckPage} />
              <Route path="/translate/*?" component={Workspace} />
              <Route path="/judge" component={JudgePage} />
              <Route path="/api" component={Explorer} />
              <Route path="/api/rest" component={RestReference} />
              <Route component={HomePage} />
            </Switch>
          </Suspense>
        </CrashGuard>
      </main>
      <Footer />
    </>
  );
}
