import { type ReactNode, useState } from 'react';
import { graphql, withFragments } from '../../api/operation.js';
import { Select } from '../../ui/fields.js';
import { useParameters, useTitle } from '../../ui/hooks.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { Segmented } from '../../ui/segmented.js';
import { Loaded } from '../../ui/states.js';
import { useTeam, useTeamQuery } from '../team.js';
import { ActivityFields, ActivityList } from './activity-list.js';
import { Inbox } from './inbox.js';
import { Contributors, usePeople } from './people.js';

const RecentActivity = withFragments(
  graphql(`
    query RecentActivity($locale: Locale!, $person: String) { activity(locale: $locale, person: $person) { ...ActivityFields } }
  `),
  ActivityFields,
);

const COUNTS = ['saved', 'approved', 'rejected', 'reviews', 'comments'] as const;
const DAYS = { week: 7, month: 30, always: undefined };
type Period = keyof typeof DAYS;

const dayAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

function People(): ReactNode {
  const t = useMessages('activity');
  const formats = useFormats();
  const { locale } = useTeam();
  const [period, setPeriod] = useState<Period>('always');
  const days = DAYS[period];
  const query = useTeamQuery(Contributors, { locale, since: days ? dayAgo(days) : null }, { keepPrevious: true });
  return (
    <section className="panel stack">
      <div className="section-head">
        <h2>{t.people}</h2>
        <Segmented
          label={t.period}
          value={period}
          options={Object.entries(t.periods) as [Period, string][]}
          onChange={setPeriod}
        />
      </div>
      <Loaded query={query}>
        {({ contributors }) => (
          <table className="report people">
            <thead>
              <tr>
                <th>{t.person}</th>
                {COUNTS.map((count) => (
                  <th key={count}>
                    <span>{t.counts[count]}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {contributors.map((person) => (
                <tr key={person.name}>
                  <th scope="row">{person.name}</th>
                  {COUNTS.map((count) => (
                    <td key={count}>{formats.number(person[count])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </section>
  );
}

function Recent(): ReactNode {
  const t = useMessages('activity');
  const { locale } = useTeam();
  const [parameters, change] = useParameters();
  const person = parameters.get('person');
  const people = usePeople(person);
  return (
    <section className="panel stack" aria-label={t.recent}>
      <div className="section-head">
        <h2>{t.recent}</h2>
        <Select
          bare
          label={t.person}
          value={person ?? ''}
          options={people}
          onChange={(name) => change({ person: name })}
        />
      </div>
      <Loaded query={useTeamQuery(RecentActivity, { locale, person }, { keepPrevious: true })}>
        {({ activity }) => <ActivityList entries={activity} empty={t.nothingYet} />}
      </Loaded>
    </section>
  );
}

export function ActivityPage(): ReactNode {
  const t = useMessages('activity');
  useTitle(t.title);
  return (
    <div className="stack loose workspace-page">
      <h1>{t.title}</h1>
      <People />
      <div className="columns">
        <Inbox />
        <Recent />
      </div>
    </div>
  );
}
