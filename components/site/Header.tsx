import { ChevronDown, Menu as MenuIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Search } from '@/components/search/Search';
import { Menu } from '@/components/ui/Menu';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Lesson } from '@/lessons/lesson';
import { FURTHER, isInCourse } from './course';
import styles from './Header.module.css';
import { NavLink } from './NavLink';
import { ThemeToggle } from './ThemeToggle';

const PAGES = [
  { href: '/playground/', title: 'Playground' },
  { href: '/review/', title: 'Review' },
  { href: '/reference/', title: 'Reference' },
  { href: '/glossary/', title: 'Glossary' },
  { href: '/progress/', title: 'Progress' },
];

export function Header({ lessons }: { lessons: readonly Lesson[] }): ReactNode {
  const lessonLinks = (
    <>
      {lessons.filter(isInCourse).map(linkTo)}
      <p className={styles.caption}>{FURTHER}</p>
      {lessons.filter((lesson) => !isInCourse(lesson)).map(linkTo)}
    </>
  );
  const pageLinks = PAGES.map(({ href, title }) => (
    <NavLink key={href} href={href}>
      {title}
    </NavLink>
  ));

  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#content">
        Skip to the content
      </a>
      <SiteLink className={styles.home} href="/">
        <Logo />
        <span>Building with MCP</span>
      </SiteLink>
      <nav className={styles.wide} aria-label="Site">
        <Menu
          label={
            <>
              Lessons <ChevronDown aria-hidden />
            </>
          }
        >
          {lessonLinks}
        </Menu>
        {pageLinks}
      </nav>
      <Search />
      <ThemeToggle />
      <nav className={styles.narrow} aria-label="Site">
        <Menu label={<MenuIcon role="img" aria-label="Menu" />}>
          {lessonLinks}
          <hr />
          {pageLinks}
        </Menu>
      </nav>
    </header>
  );
}

function linkTo({ number, slug, title }: Lesson): ReactNode {
  return (
    <NavLink key={slug} href={`/lessons/${slug}/`}>
      <span className={styles.number}>{number}</span> {title}
    </NavLink>
  );
}

/** A request and its response, in the colours of client and server. */
function Logo(): ReactNode {
  return (
    <svg
      width="22"
      height="22"
      viewBox="0 0 24 24"
      fill="none"
      strokeWidth="2.4"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d="M3 7h17m-4-4 4 4-4 4" stroke="var(--client)" />
      <path d="M21 17h-2m-4.5 0H4m4-4-4 4 4 4" stroke="var(--server)" />
    </svg>
  );
}
