import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { isViewMessage } from '@/playground/analysis/explain/extensions/apps/view-records';
import type { Panels, Slots } from '..';
import { Dock } from './Dock';
import { Evidence, Posted, ViewKnowledge } from './Evidence';
import { OnSlide } from './OnSlide';
import { ViewQuestion } from './ViewQuestion';

/** A view's message is in no replay until a decision brings it, so dropping it has to carry it. */
function DropButton({ event, onDecide }: Slots['held']): ReactNode {
  if (!isViewMessage(event)) return null;
  const { type, extension, server, view, from, message } = event;
  return (
    <Button
      size="small"
      onClick={() => onDecide({ type, extension, server, view, from, message, what: 'drop' })}
    >
      <Trash2 aria-hidden />
      Drop it
    </Button>
  );
}

export const panels: Panels = {
  dock: Dock,
  slide: OnSlide,
  evidence: Evidence,
  wire: Posted,
  knowledge: ViewKnowledge,
  question: ViewQuestion,
  held: DropButton,
};
