import { useHost } from '@efie/contract';
import { RecordAction, RecordCard, Records, Section, TextField } from '@efie/shared-ui';
import { Plus } from 'lucide-react';
import { appTitle } from '../app-title';
import styles from '../console.module.css';
import { Loaded } from '../loaded';
import { People } from './people';
import { teamsApi, type Team } from './teams-api';
import { Tokens } from './tokens';

function RegisterApp() {
  const [register] = teamsApi.useRegisterAppMutation();
  return (
    <RecordAction
      label="Register"
      about="a new app"
      icon={Plus}
      question="Register an app"
      act={({ app = '' }) => register({ app_name: app })}
      done="The app is registered."
      toast={useHost().toast}
    >
      <TextField
        name="app"
        label="App's name"
        hint="As in its folder's name: insurance for mfe-insurance."
        autoCapitalize="none"
        autoComplete="off"
        data-autofocus
      />
    </RecordAction>
  );
}

function TeamCard({ team }: { team: Team }) {
  const [unregister] = teamsApi.useUnregisterAppMutation();
  const { toast } = useHost();
  const title = appTitle(team.app);
  const isUnused = team.people.length + team.tokens.length === 0;
  return (
    <RecordCard
      title={title}
      actions={
        isUnused && (
          <RecordAction
            label="Unregister"
            about={title}
            danger
            question={`Unregister ${title}?`}
            act={() => unregister({ app_name: team.app })}
            done={`${title} is no longer registered.`}
            toast={toast}
          >
            <p>It leaves this list. Its releases are kept, and what is live stays live.</p>
          </RecordAction>
        )
      }
    >
      <div className={styles.columns}>
        <People {...team} />
        <Tokens {...team} />
      </div>
    </RecordCard>
  );
}

export function Teams() {
  const result = teamsApi.useTeamsQuery(undefined);
  return (
    <Section
      title="Teams"
      lead="Who may release each app, besides admins. Rights prevent mistakes, and do not isolate teams: every app's code runs with the visitor's login."
      action={result.data && <RegisterApp />}
    >
      <Loaded what="the teams" result={result}>
        {(teams) => (
          <Records>
            {teams.map((team) => (
              <TeamCard key={team.app} team={team} />
            ))}
          </Records>
        )}
      </Loaded>
    </Section>
  );
}
