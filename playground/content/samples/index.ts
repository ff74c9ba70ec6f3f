import { backup } from './backup/sample';
import { billing } from './billing/sample';
import { cafe } from './cafe/sample';
import { calendar } from './calendar/sample';
import { chatty } from './chatty/sample';
import { chores } from './chores/sample';
import { cinema } from './cinema/sample';
import { cloakroom } from './cloakroom/sample';
import { depot } from './depot/sample';
import { expenses } from './expenses/sample';
import { farm } from './farm/sample';
import { ferry } from './ferry/sample';
import { forgetful } from './forgetful/sample';
import { goldfish } from './goldfish/sample';
import { gullible } from './gullible/sample';
import { harbour } from './harbour/sample';
import { kiosk } from './kiosk/sample';
import { kitchen } from './kitchen/sample';
import { ledger } from './ledger/sample';
import { misfit } from './misfit/sample';
import { mixup } from './mixup/sample';
import { nag } from './nag/sample';
import { outdated } from './outdated/sample';
import { parcel } from './parcel/sample';
import { printer } from './printer/sample';
import { quitter } from './quitter/sample';
import { restaurant } from './restaurant/sample';
import type { Sample } from './sample';
import { scribe } from './scribe/sample';
import { shop } from './shop/sample';
import { studio } from './studio/sample';
import { tally } from './tally/sample';
import { terse } from './terse/sample';
import { tides } from './tides/sample';
import { todos } from './todos/sample';
import { trains } from './trains/sample';
import { tuner } from './tuner/sample';
import { vague } from './vague/sample';
import { weather } from './weather/sample';
import { wiki } from './wiki/sample';

/** By the names of their folders, in the gallery's order. */
const ENTRIES = {
  weather,
  tides,
  vague,
  kitchen,
  trains,
  calendar,
  wiki,
  tuner,
  restaurant,
  ferry,
  parcel,
  billing,
  shop,
  cloakroom,
  backup,
  cafe,
  depot,
  printer,
  todos,
  scribe,
  harbour,
  tally,
  studio,
  farm,
  chores,
  cinema,
  expenses,
  ledger,
  chatty,
  terse,
  misfit,
  mixup,
  nag,
  gullible,
  forgetful,
  quitter,
  goldfish,
  kiosk,
  outdated,
};

export const GALLERY = Object.entries(ENTRIES).map(([name, entry]): Sample => ({ name, ...entry }));
export const SCRIPTS = GALLERY.flatMap(({ script = [] }) => script);
