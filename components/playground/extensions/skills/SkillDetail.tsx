import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import list from '@/components/ui/ItemList.module.css';
import shared from '@/components/ui/Panel.module.css';
import type { Skill, SkillFile } from '@/playground/analysis/explain/extensions/skills/skills-in';
import { wordSize } from '@/playground/analysis/explain/phrasing';
import { problemWith } from '@/playground/analysis/rules/extensions/skills/entry-problems';
import { shorten } from '@/playground/protocol/shorten';
import { JsonView } from '../../json/JsonView';
import { LongText, ShowMore } from '../../LongText';
import { Remark } from '../../result/Remark';
import { ResultView } from '../../result/ResultView';
import { Digests } from './Digests';
import { ReadVerdict } from './ReadVerdict';
import { request, Requested, type Bench } from './Requested';
import styles from './Skills.module.css';

const AT_ONCE = 20;

/** One skill's entry, and each of its files. To read one here gives the model nothing. */
export function SkillDetail({ bench, skill }: { bench: Bench; skill: Skill }): ReactNode {
  const [shown, setShown] = useState(AT_ONCE);
  const { uri, description, frontmatter, isDynamic, files } = skill;
  const problem = problemWith(skill.sent);
  // Skills are at the foot of the panel, where what opens would be out of sight.
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div ref={element} className={`${shared.stack} ${list.detail}`}>
      <p className={shared.text}>
        <LongText text={description} />
      </p>
      <code className={styles.uri}>{shorten(uri, 500)}</code>
      {problem && <Remark tone="bad">{`The host will not load this skill. ${problem}`}</Remark>}
      {isDynamic && <Remark>It is dynamic, so its entry lists no files and no digests.</Remark>}
      {Object.keys(frontmatter).length > 2 && <JsonView value={frontmatter} foldsAt={2} />}
      {'allowed-tools' in frontmatter && (
        <Remark tone="caution">This host ignores `allowed-tools`.</Remark>
      )}
      <ul className={styles.files}>
        {files.slice(0, shown).map((file, index) => (
          <File key={index} bench={bench} skill={skill} file={file} />
        ))}
      </ul>
      <ShowMore left={files.length - shown} noun="file" onClick={() => setShown(shown * 3)} />
      <div className={shared.row}>
        <Button size="small" onClick={() => request(bench, 'skills/get', uri)}>
          Get the entry again
        </Button>
        <Requested bench={bench} method="skills/get" uri={uri}>
          The server has sent it, and it is shown above.
        </Requested>
      </div>
    </div>
  );
}

function File({ bench, skill, file }: { bench: Bench; skill: Skill; file: SkillFile }): ReactNode {
  const { uri, path = uri, size, digest, read } = file;
  const name = shorten(path, 200);
  const element = useRef<HTMLLIElement>(null);
  const isAsked = useRef(false);
  useEffect(() => {
    if (isAsked.current) element.current?.scrollIntoView({ block: 'nearest' });
    isAsked.current = false;
  }, [read?.position]);

  function ask(): void {
    isAsked.current = true;
    request(bench, 'resources/read', uri);
  }

  return (
    <li ref={element} className={shared.stack}>
      <div className={shared.row}>
        <code>{name}</code>
        {size !== undefined && <span className={shared.faint}>{wordSize(size)}</span>}
        <span className={shared.push}>
          <Button size="small" aria-label={`Read ${name}`} onClick={ask}>
            Read
          </Button>
        </span>
      </div>
      <Digests listed={digest} found={read?.digest} />
      <Requested bench={bench} method="resources/read" uri={uri} />
      {read && (
        <>
          <div role="status">
            <ReadVerdict view={bench.view} skill={skill} file={file} />
          </div>
          <ResultView
            key={read.position}
            method="resources/read"
            result={bench.view.trace.messageAt(read.position)?.result}
          />
        </>
      )}
    </li>
  );
}
