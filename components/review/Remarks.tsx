import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import { UNREAD_PART } from '@/playground/review/config/config-document';
import { partlyReadIn } from '@/playground/review/export/report';
import { quoteName } from '@/playground/review/record/standings';
import type { Review } from '@/playground/review/review-servers';
import { spellOutLine } from '@/playground/review/spell-out';
import { FirstFew } from './FirstFew';
import styles from './Review.module.css';
import { useUnderReview } from './under-review';

/** A card for each entry that could not be read, and what else was noticed about the input. */
export function Remarks({ review }: { review: Review }): ReactNode {
  const leftOut = useUnderReview((state) => state.leftOut);
  const remarks = useUnderReview((state) => state.remarks);
  const onCards = new Set(leftOut.map(({ remark }) => remark));
  const others = [...partlyReadIn(review), ...remarks.filter((remark) => !onCards.has(remark))];
  const faultsFirst = leftOut.toSorted((a, b) => Number(!!a.isExtension) - Number(!!b.isExtension));

  return (
    <>
      {leftOut.length > 0 && (
        <FirstFew of={faultsFirst} noun="card">
          {(shown) => (
            <ul className={styles.leftOut} aria-label="Left out">
              {shown.map(({ name, reason, isExtension }, at) => (
                <li key={at} data-fault={!isExtension}>
                  <b>{name === undefined ? UNREAD_PART : quoteName(name)} is left out</b>{' '}
                  <span>{spellOutLine(reason)}</span>
                </li>
              ))}
            </ul>
          )}
        </FirstFew>
      )}
      {others.length > 0 && (
        <Notice tone="caution">
          <FirstFew of={others} noun="remark">
            {(shown) => shown.map((remark, at) => <p key={at}>{spellOutLine(remark)}</p>)}
          </FirstFew>
        </Notice>
      )}
    </>
  );
}
