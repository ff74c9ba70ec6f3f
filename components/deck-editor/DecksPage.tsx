'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { deckIn, titleOfDeck } from '@/components/decks/decks';
import { decksStore } from '@/components/decks/saved-decks';
import { LookupPage } from '@/components/site/LookupPage';
import { SavingProblem } from '@/components/storage/SavingProblem';
import { Notice } from '@/components/ui/Notice';
import { Loading } from '@/components/ui/Placeholder';
import { ReportNotice } from '@/components/ui/ReportNotice';
import { SiteLink } from '@/components/ui/SiteLink';
import { TALK_ID } from '@/playground/files/deck/talk';
import { DeckEditor } from './DeckEditor';
import { DeckList } from './DeckList';
import styles from './Decks.module.css';
import { useDeckImport } from './use-deck-import';

const TITLE = 'Your decks';
const INTRODUCTION =
  'Slides for a talk of your own, made from scenarios, runs that you prepare, and recordings of real servers. They are kept in this browser.';

/** The list of decks, or the editor of the one that the address names. */
export function DecksPage(): ReactNode {
  const state = useStore(decksStore);
  const id = useSearchParams().get('deck') ?? '';
  const { report, importFile } = useDeckImport(id);
  if (!state.loaded) return <LoadingDecks />;

  const deck = deckIn(state.data, id);
  const notices = (
    <>
      <div role="status" className={styles.savingProblem}>
        <SavingProblem name="deck library" state={state} />
      </div>
      <ReportNotice report={report} />
    </>
  );
  if (deck) {
    const introduction = (
      <>
        One of <SiteLink href="/decks/">your decks</SiteLink>.{' '}
        {!state.problem && 'It is saved in this browser as you type.'}
      </>
    );
    return (
      <LookupPage title={titleOfDeck(deck)} introduction={introduction}>
        {notices}
        <DeckEditor key={id} id={id} deck={deck} />
      </LookupPage>
    );
  }
  return (
    <LookupPage title={TITLE} introduction={INTRODUCTION}>
      {notices}
      {id !== '' && id !== TALK_ID && (
        <Notice tone="caution">
          That deck is not in this browser. It was deleted, or made in another: export it there, and
          import the file here.
        </Notice>
      )}
      <DeckList decks={state.data.decks} onFile={importFile} />
    </LookupPage>
  );
}

export function LoadingDecks(): ReactNode {
  return (
    <LookupPage title={TITLE} introduction={INTRODUCTION}>
      <Loading what="your decks" />
    </LookupPage>
  );
}
