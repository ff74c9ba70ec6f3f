import { Wrench } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Difference } from '@/components/editor/Difference';
import type { Diagnosis } from '@/components/progress/progress';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import { SpecLink } from '@/components/ui/SpecLink';
import { CULPRITS } from '@/playground/content/cases/culprits';
import type { RecordedDebugCase } from '@/lessons/record-debug-case';
import type { DebugFileName } from '@/lessons/schema';
import verdict from '../case/CaseVerdict.module.css';
import { GradeBox, GradePart } from '../case/GradeBox';
import type { Sight } from './CaseRun';
import { isRight, objectionsTo } from './grade-diagnosis';
import styles from './Investigation.module.css';

const FILE_TITLES: Record<DebugFileName, string> = {
  'server.ts': 'The server’s code',
  'client.ts': 'The client’s code',
  'env.json': 'The server’s environment',
  'authorization-server.json': 'The authorization server’s settings',
};

interface DiagnosisVerdictProps {
  /** Is given the grade, for the focus to move to. */
  ref: Ref<HTMLDivElement>;
  file: RecordedDebugCase;
  diagnosis: Diagnosis;
  showsAnswer: boolean;
  onShow: (sight: Sight) => void;
  /** The buttons for what to do next. */
  children: ReactNode;
}

/** The two grades, each with its reason. With the answer, the cause and the fix as well. */
export function DiagnosisVerdict(props: DiagnosisVerdictProps): ReactNode {
  const { ref, file, diagnosis, showsAnswer, onShow, children } = props;
  const { toMessage, toCulprit } = objectionsTo(diagnosis, file);
  const marked = file.suspects.findIndex(({ id }) => id === diagnosis.message) + 1;

  return (
    <div className={`${verdict.verdict} ${styles.verdict}`}>
      <GradeBox ref={ref} isRight={isRight(diagnosis, file)}>
        <GradePart name="Message" isRight={toMessage === undefined}>
          You marked number {marked}. <InlineText>{toMessage ?? ''}</InlineText>
        </GradePart>
        <GradePart name="At fault" isRight={toCulprit === undefined}>
          You named {diagnosis.culprit && CULPRITS[diagnosis.culprit].label.toLowerCase()}.{' '}
          <InlineText>{toCulprit ?? ''}</InlineText>
        </GradePart>
      </GradeBox>
      {showsAnswer && <Answer file={file} onShow={onShow} />}
      <div className={verdict.buttons}>{children}</div>
    </div>
  );
}

function Answer({ file, onShow }: Pick<DiagnosisVerdictProps, 'file' | 'onShow'>): ReactNode {
  const { suspects, first, culprit, explanation, spec, fix, takeaway } = file;
  const index = suspects.findIndex(({ id }) => id === first);
  const position = suspects[index]?.position;

  return (
    <>
      <div className={verdict.outcome}>
        <p>
          <b>
            Message {index + 1} went wrong first. {CULPRITS[culprit].label} is at fault.
          </b>{' '}
          <InlineText>{explanation}</InlineText> {spec && <SpecLink to={spec} />}
        </p>
        <Button onClick={() => onShow({ position, takesFocus: true })}>
          Show message {index + 1}
        </Button>
      </div>
      <p>
        <b>The fix.</b> <InlineText>{fix.summary}</InlineText>
      </p>
      <div className={styles.fix}>
        <p>{FILE_TITLES[fix.file]}</p>
        <Difference label="The fix" original={fix.before} edited={fix.after} />
      </div>
      <div className={verdict.buttons}>
        <Button variant="primary" onClick={() => onShow({ isFixed: true, takesFocus: true })}>
          <Wrench aria-hidden />
          Apply the fix, and run again
        </Button>
      </div>
      <p className={verdict.control}>
        <b>For next time.</b> <InlineText>{takeaway}</InlineText>
      </p>
    </>
  );
}
