import { FORMAT_NAMES } from '../chat/formats.js';
import { AUDIENCES } from '../core/messages/card.js';
import { ruleSets } from '../unified/index.js';
import {
  acceptsRules,
  EFFECTS,
  HOLY_SYMBOLS,
  KINDS,
  LIGHTS,
  POWERS,
  WRENCH_DIRECTIONS,
} from '../view-models/rule-sets.js';

const EDITION_NAMES = ruleSets.map(({ id }) => id).filter(acceptsRules);

/** `Intl.ListFormat` would add its locale data's loading time to `--help`. */
function formatChoices(choices: readonly string[]): string {
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

export const HELP = `turn-undead: resolve attempts to turn undead

Usage
  turn-undead attempt [options] TARGET...   roll an attempt
  turn-undead odds [options] TARGET...      print the exact odds of an attempt
  turn-undead gurps [options] TARGET...     print the odds of a GURPS attempt, and roll it
  turn-undead table [EFFECT]...             print tables; takes --edition, --rules and --json
  turn-undead rpc [FILE]                    serve JSON-RPC 2.0, one request on each line
  turn-undead --help | --version

Examples
  turn-undead attempt --level 7 --alignment LG --effect turn --seed crypt 6xskeleton@10 wight@30
  turn-undead attempt --edition 2e --level 3 --roll 14 --roll pool=5 3xzombies 4+3
  turn-undead odds --level 7 --alignment LG --charisma 15 3x4+3@20 VII@40,corporeal=false
  turn-undead table --edition bx
  turn-undead gurps --iq 11 --strong-will 1 --power-investiture 2 3xskeleton,iq=8 lich@1/-2,will=16

Targets: [COUNTx]WHAT[@WHERE][,field[=value]]...
  COUNT   the number of identical targets, as in 6xskeleton
  WHAT    a creature (wight), Hit Dice (4+3), a class (VII) or a kind; for gurps, any word.
          Players never see it. The kinds are ${formatChoices(KINDS)}
  WHERE   a distance; for gurps, a hex as Q/R from the cleric. Without it, a GURPS target is in the arc
  field   any target field of the rule set: protected, hitDice=9, turnedAs=wight, will=12.
          name=Bob is what players call the target, and changes no rule

Options for attempt and odds
  --edition NAME          ${formatChoices(EDITION_NAMES)}; the first by default
  --level N               the priest's level
  --alignment ALIGNMENT   such as LG; required on the four tables
  --power POWER           ${formatChoices(POWERS)}
  --paladin               the priest is a paladin
  --level-adjustment N    added to the turning level
  --rules FILE            house rules, or changes to the edition, as JSON

Options for the four tables only
  --effect EFFECT         ${formatChoices(EFFECTS)};
                          turn by default, or neutralize for a priest who controls
  --charisma N            the priest's Charisma
  --holy-symbol KIND      ${formatChoices(HOLY_SYMBOLS)}
  --light KIND            ${formatChoices(LIGHTS)}
  --blessed, --cursed     the priest is blessed or cursed
  --wrench-to WHERE       ${formatChoices(WRENCH_DIRECTIONS)}, for a noncorporeal target
  --failed EFFECT         an earlier attempt that failed; may be repeated
  --succeeded EFFECT      an earlier attempt that succeeded; may be repeated

Options for gurps
  --will N                the cleric's Will, including any Strong Will
  --iq N                  the cleric's IQ, used if there is no Will
  --strong-will N         added to IQ
  --power-investiture N   the cleric's Power Investiture
  --facing Q/R            the adjacent hex that the cleric faces; 0/-1 by default
  --odds                  print the odds, and roll no dice

Options for attempt, odds and gurps
  --name NAME             the priest's name
  --modifier "LABEL=+2"   a modifier of the GM's; may be repeated
  --file FILE             the attempt as JSON, or - for standard input; other options override it
  --json                  print JSON

Options for rolling
  --roll [PURPOSE=]TOTAL  the total of physical dice, without any constant such as the 6 of 1d6+6.
                          The default purpose is the check or the faith roll. May be repeated
  --ask                   prompt for each other roll
  --seed SEED             the seed of the other rolls; random by default
  --format FORMAT         ${formatChoices(FORMAT_NAMES)}
  --audience AUDIENCE     ${formatChoices(AUDIENCES)}; gm by default`;
