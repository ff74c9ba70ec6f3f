import type { ReactNode } from 'react';
import type { Language } from '@/components/editor/language';
import { LanguageSwitch } from '@/components/editor/LanguageSwitch';
import { Code } from '@/components/ui/Code';
import type { Program } from '@/lessons/excerpts/write-program';
import { CopyFigure } from './CopyFigure';
import styles from './Figure.module.css';
import { InLanguage } from './InLanguage';

export interface Listing {
  /** Where the text came from. Nothing in a lesson is pasted in by hand. */
  origin: string;
  source: string;
  language?: Language;
  /** What Copy gives, if that is not just `source`. */
  program?: Program;
}

interface FigureProps extends Listing {
  title: string;
  /** The same for a learner who has chosen Python. With it, the figure offers that choice. */
  python?: Listing;
}

export function Figure({ title, python, ...listing }: FigureProps): ReactNode {
  const chosen = (draw: (listing: Listing) => ReactNode): ReactNode =>
    python ? (
      <>
        <InLanguage is="typescript">{draw(listing)}</InLanguage>
        <InLanguage is="python">{draw(python)}</InLanguage>
      </>
    ) : (
      draw(listing)
    );

  return (
    <figure className={styles.figure} aria-label={title}>
      <figcaption>
        <b>{title}</b>
        <div className={styles.controls} data-unsearchable>
          {python && <LanguageSwitch />}
          {chosen(({ program, source }) => (
            <CopyFigure title={title} text={program?.text ?? source} />
          ))}
        </div>
      </figcaption>
      {chosen(({ source, language, origin, program }) => (
        <>
          <Code source={source} language={language} label={title} wraps />
          <div className={styles.notes} data-unsearchable>
            <span className={program && styles.onPaper}>{origin}</span>
            {program && (
              <span className={styles.copies} title={`From ${origin}`}>
                Copy gives the whole {program.kind}, {program.name}
              </span>
            )}
          </div>
        </>
      ))}
    </figure>
  );
}
