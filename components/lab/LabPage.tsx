'use client';

import type { ReactNode } from 'react';
import { PlaygroundPage } from '@/components/playground/PlaygroundPage';
import { Lab } from './Lab';

export function LabPage(): ReactNode {
  return <PlaygroundPage Playground={Lab} />;
}
