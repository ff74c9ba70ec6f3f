import { ChevronRight, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Form } from '@/components/ui/Form';
import list from '@/components/ui/ItemList.module.css';
import shared from '@/components/ui/Panel.module.css';
import { skillsIn } from '@/playground/analysis/explain/extensions/skills/skills-in';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { count } from '@/playground/analysis/explain/phrasing';
import { declaredExtensions } from '@/playground/protocol/extensions';
import { shorten } from '@/playground/protocol/shorten';
import { ShowMore } from '../../LongText';
import { request, Requested, type Bench } from './Requested';
import { SkillDetail } from './SkillDetail';
import styles from './Skills.module.css';

const AT_ONCE = 30;

/** A server's skills in the Use panel, with one open at a time. */
export function SkillList(bench: Bench): ReactNode {
  const { view, server } = bench;
  const spec = view.servers.find(({ name }) => name === server);
  const { capabilities } = offeringOf(view.trace, server) ?? {};
  if (!declaredExtensions(capabilities).includes('skills')) return null;
  const isOn = spec?.extensions?.includes('skills') ?? spec?.isLive;

  return (
    <section className={`${shared.stack} ${styles.section}`} aria-label="Skills">
      {isOn ? (
        <Skills key={server} bench={bench} />
      ) : (
        <p className={shared.faint}>
          This server has skills. To list them, turn on Skills among the client’s capabilities.
        </p>
      )}
    </section>
  );
}

function Skills({ bench }: { bench: Bench }): ReactNode {
  const [chosen, choose] = useState<string>();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(AT_ONCE);
  const all = skillsIn(bench.view.trace, bench.server);
  const wanted = search.trim().toLowerCase();
  const skills = all.filter(({ uri, name, description }) =>
    `${uri} ${name} ${description}`.toLowerCase().includes(wanted),
  );
  const visible = skills.filter(({ uri }, index) => index < shown || uri === chosen);

  return (
    <>
      <div className={shared.row}>
        <h2>{count(all.length, 'skill')}</h2>
        <span className={shared.push}>
          <Button variant="quiet" size="small" onClick={() => request(bench, 'skills/list')}>
            <RefreshCw aria-hidden />
            List skills again
          </Button>
        </span>
      </div>
      <Requested bench={bench} method="skills/list" />
      {(all.length > 3 || search) && (
        <input
          className={shared.input}
          type="search"
          aria-label="Search the skills"
          placeholder="Search the skills"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className={list.items}>
        {visible.map((skill, index) => {
          const isOpen = skill.uri === chosen;
          return (
            <li key={index}>
              <button
                type="button"
                aria-expanded={isOpen}
                onClick={() => choose(isOpen ? undefined : skill.uri)}
              >
                <ChevronRight size={14} aria-hidden />
                <code>{shorten(skill.name, 120) || '(no name)'}</code>
                <span>{isOpen ? '' : shorten(skill.description, 120)}</span>
              </button>
              {isOpen && <SkillDetail bench={bench} skill={skill} />}
            </li>
          );
        })}
      </ul>
      <ShowMore
        left={skills.length - visible.length}
        noun="skill"
        onClick={() => setShown(shown + 4 * AT_ONCE)}
      />
      <Unlisted bench={bench} onAsk={choose} />
    </>
  );
}

/** A list may be partial, or empty. */
function Unlisted({ bench, onAsk }: { bench: Bench; onAsk: (uri: string) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState<string>();

  function ask(): void {
    const uri = typed.trim();
    setAsked(uri);
    onAsk(uri);
    request(bench, 'skills/get', uri);
  }

  return (
    <details className={styles.unlisted}>
      <summary>Get a skill that is not listed</summary>
      <Form className={shared.stack} onSubmit={ask}>
        <div className={shared.row}>
          <input
            className={shared.input}
            aria-label="The skill’s URI"
            placeholder="skill://name/SKILL.md"
            autoCapitalize="off"
            required
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit">Get</Button>
        </div>
        {asked !== undefined && <Requested bench={bench} method="skills/get" uri={asked} />}
      </Form>
    </details>
  );
}
