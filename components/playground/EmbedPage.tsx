'use client';

import type { ReactNode } from 'react';
import { Playground } from './Playground';
import { PlaygroundPage } from './PlaygroundPage';

export function EmbedPage(): ReactNode {
  return <PlaygroundPage Playground={Playground} />;
}
