import { useRef, type CSSProperties, type ReactNode } from 'react';
import styles from './Fitted.module.css';
import { useFit } from './use-fit';

const STEPS = 6;

interface FittedProps {
  as?: 'p' | 'h2';
  /** In pixels. */
  sizes: readonly [largest: number, smallest: number];
  /** It must limit the height, and add no padding. */
  className?: string;
  children: ReactNode;
}

/** Words in the largest type in which they fit. If even the smallest is too large, they end in `…`. */
export function Fitted({
  as: Text = 'p',
  sizes,
  className = '',
  children,
}: FittedProps): ReactNode {
  const box = useRef<HTMLParagraphElement>(null);
  useFit(box, STEPS);
  const [largest, smallest] = sizes;
  const type = { '--largest': `${largest}px`, '--step': `${(largest - smallest) / STEPS}px` };

  return (
    <Text ref={box} className={`${styles.fitted} ${className}`} style={type as CSSProperties}>
      <span>{children}</span>
    </Text>
  );
}
