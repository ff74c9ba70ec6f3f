import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { Tabs } from '@/components/ui/Tabs';
import type { ClassTable } from './class-table';
import { writeCsv } from './csv';
import { ExerciseTable } from './ExerciseTable';
import type { OnOpen } from './OpenButtons';
import { PeopleTable } from './PeopleTable';
import { QuestionList } from './QuestionList';
import styles from './Tables.module.css';

const TABS = [
  { id: 'people', title: 'People' },
  { id: 'exercises', title: 'Exercises' },
  { id: 'questions', title: 'Missed questions' },
] as const;

const STUCK = 'Stuck means that an exercise or a case is begun, and neither solved nor revealed.';

const EXPLANATIONS: Record<keyof ClassTable, string> = {
  people: `${STUCK} Press a name for their work and code.`,
  exercises: `${STUCK} Press a name for their work on it.`,
  questions:
    'Checkpoint questions and predictions, the most missed first. A backup holds only the last answer to each, so not every miss has its wrong answer.',
};

export function Tables({ table, onOpen }: { table: ClassTable; onOpen: OnOpen }): ReactNode {
  const [tab, setTab] = useState<keyof ClassTable>('people');

  return (
    <div className={styles.card}>
      <Tabs label="The class" tabs={TABS} selected={tab} onSelect={setTab}>
        <div className={styles.toolbar}>
          <p>{EXPLANATIONS[tab]}</p>
          <Button
            size="small"
            onClick={() => download(`class-${tab}.csv`, writeCsv(table, tab), 'text/csv')}
          >
            <Download aria-hidden /> Export CSV
          </Button>
        </div>
        {tab === 'people' && <PeopleTable people={table.people} onOpen={onOpen} />}
        {tab === 'exercises' && <ExerciseTable exercises={table.exercises} onOpen={onOpen} />}
        {tab === 'questions' && <QuestionList questions={table.questions} />}
      </Tabs>
    </div>
  );
}
