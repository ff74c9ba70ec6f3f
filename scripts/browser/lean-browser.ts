const UNWANTED = [
  // Each window would start a process for an address bar that nobody sees.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI'],
  // Chromium reads only the last such list, so this one repeats what matters of Playwright's:
  // the features that make requests of their own, or change how a page loads and closes.
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying'],
  ...['OptimizationHints', 'PreconnectToSearch', 'HttpsUpgrades', 'PaintHolding'],
  ...['HttpsFirstBalancedModeAutoEnable', 'DestroyProfileOnBrowserClose'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect'],
];

/** Flags that spare Chromium about a quarter of its work in a test. */
export const LEAN_BROWSER = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  `--disable-features=${UNWANTED.join()}`,
];
