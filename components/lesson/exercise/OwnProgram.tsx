import { Download, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { launchOf } from '@/components/live/launch-of';
import { Button } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { CopyButton } from '@/components/ui/CopyButton';
import { CopyField } from '@/components/ui/CopyField';
import { download } from '@/components/ui/download';
import { InlineText } from '@/components/ui/InlineText';
import { Select } from '@/components/ui/Select';
import { PROTOCOL_VERSION } from '@/playground/protocol/revisions';
import type { Exercise } from './exercise';
import styles from './OwnProgram.module.css';
import type { Subject } from './use-subject';

interface OwnProgramProps {
  exercise: Exercise;
  subject: Subject;
}

/** Stands in the editor's place, for somebody who writes the server on their own computer. */
export function OwnProgram({ exercise, subject }: OwnProgramProps): ReactNode {
  const { id, python } = exercise;
  const { given = '', needsThisRevision } = exercise.ownProgram ?? {};

  return (
    <div className={styles.own} role="group" aria-label="Your program" tabIndex={0}>
      {subject.program ? <Running subject={subject} /> : <HowToRun id={id} />}
      <p>
        <InlineText>{given}</InlineText>{' '}
        {needsThisRevision ? `It must speak ${PROTOCOL_VERSION}.` : 'An older SDK is fine.'}
      </p>
      {python && (
        <figure>
          <figcaption>
            <b>A starter in Python</b>
            <CopyButton text={() => python.starter} />
            <Button
              variant="quiet"
              size="small"
              onClick={() => download('server.py', python.starter, 'text/x-python')}
            >
              <Download aria-hidden /> Download
            </Button>
          </figcaption>
          <Code label="A starter in Python" source={python.starter} language="python" wraps />
        </figure>
      )}
    </div>
  );
}

function Running({ subject }: { subject: Subject }): ReactNode {
  const { programs, program, chooseProgram } = subject;
  return (
    <>
      {programs.length > 1 && (
        <Select
          aria-label="The program to check"
          value={program?.name}
          onChange={({ target }) => chooseProgram(target.value)}
        >
          {programs.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </Select>
      )}
      <p>
        <b>Check</b> starts <code>{program && launchOf(program)}</code> afresh, so save your file
        first.
      </p>
    </>
  );
}

function HowToRun({ id }: { id: string }): ReactNode {
  return (
    <>
      <p>
        Write a stdio server on your own computer, in any language. To check it here, start this
        site from its clone, with your program’s command after the dashes. First stop any copy of
        the site that is running. Or choose <b>Editor</b> to write it in TypeScript, with nothing to
        install.
      </p>
      <CopyField label="Check it here" text="npm start -- -- python server.py" />
      <CopyField
        label="Or in a terminal, which saves no progress"
        text={`npm start -- exercise ${id} -- python server.py`}
      />
    </>
  );
}

/** Above the editor, once the command has a program that could be checked in its place. */
export function ProgramOffer({ subject }: { subject: Subject }): ReactNode {
  const { canBeOwn, program, setOwn } = subject;
  if (!canBeOwn || !program) return null;
  return (
    <div className={styles.offer}>
      <SquareTerminal size={15} aria-hidden />
      <code>{launchOf(program)}</code>
      <Button size="small" onClick={() => setOwn(true)}>
        Check this program instead
      </Button>
    </div>
  );
}
