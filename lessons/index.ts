import buildingAServer from './01-building-a-server/about';
import connectingAClient from './02-connecting-a-client/about';
import inputAndState from './03-input-and-state/about';
import goingRemote from './04-going-remote/about';
import theInstallReview from './05-the-install-review/about';
import debugTestShip from './06-debug-test-ship/about';
import longJobs from './07-long-jobs/about';
import apps from './08-apps/about';
import toolsAtScale from './09-tools-at-scale/about';
import type { Lesson } from './lesson';

export const LESSONS: [Lesson, ...Lesson[]] = [
  buildingAServer,
  connectingAClient,
  inputAndState,
  goingRemote,
  theInstallReview,
  debugTestShip,
  longJobs,
  apps,
  toolsAtScale,
];
