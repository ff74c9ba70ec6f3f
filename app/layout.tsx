import '@fontsource-variable/inter/index.css';
import '@fontsource-variable/jetbrains-mono/index.css';
import '@fontsource-variable/source-serif-4/index.css';
// Of two faces that have a character, a browser takes the later.
import '@/playground/generated/fonts/index.css';
import './globals.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { UpdateOffer } from '@/components/offline/UpdateOffer';
import { Header } from '@/components/site/Header';
import { SecondClickGuard } from '@/components/site/SecondClickGuard';
import { THEME_SCRIPT } from '@/components/site/theme';
import { sitePath } from '@/components/ui/site-url';
import { LESSONS } from '@/lessons';

export const metadata: Metadata = {
  title: { default: 'Building with MCP', template: '%s · Building with MCP' },
  description:
    'An interactive course and playground for the Model Context Protocol, revision 2026-07-28.',
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        {/* As metadata it would leave the page at each navigation, and Chrome would ask for /favicon.ico. */}
        <link rel="icon" href={sitePath('/icon.svg')} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={sitePath('/icon-192.png')} />
        <link rel="manifest" href={sitePath('/manifest.webmanifest')} />
        {process.env.SITE_RELEASE && <meta name="release" content={process.env.SITE_RELEASE} />}
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        <Header lessons={LESSONS} />
        {children}
        <UpdateOffer />
        <SecondClickGuard />
      </body>
    </html>
  );
}
