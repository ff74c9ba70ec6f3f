import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import styles from './LookupPage.module.css';

interface LookupPageProps {
  title: string;
  introduction: ReactNode;
  /** The page's sections, to jump to. */
  sections?: readonly { id: string; title: string }[];
  children: ReactNode;
}

/** The frame of a page that is for looking things up. */
export function LookupPage({
  title,
  introduction,
  sections,
  children,
}: LookupPageProps): ReactNode {
  return (
    <main id="content" className={styles.page}>
      <h1>{title}</h1>
      <p className={styles.introduction}>{introduction}</p>
      {sections && (
        <nav className={styles.sections} aria-label="On this page">
          {sections.map((section) => (
            <SiteLink key={section.id} href={`#${section.id}`}>
              {section.title}
            </SiteLink>
          ))}
        </nav>
      )}
      {children}
    </main>
  );
}
