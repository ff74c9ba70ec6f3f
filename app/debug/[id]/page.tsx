import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CasePage } from '@/components/lesson/debugging/CasePage';
import { listDebugCases } from '@/lessons/list-debug-cases';
import { readDebugCase } from '@/lessons/read-debug-case';
import { recordDebugCase } from '@/lessons/record-debug-case';

interface Props {
  params: Promise<{ id: string }>;
}

export const dynamicParams = false;

export async function generateStaticParams(): Promise<{ id: string }[]> {
  return (await listDebugCases()).map(({ id }) => ({ id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title, symptom } = await readDebugCase((await params).id);
  return { title, description: `“${symptom}” Which message went wrong first?` };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const file = await recordDebugCase((await params).id);
  return <CasePage key={file.id} file={file} among={await listDebugCases()} />;
}
