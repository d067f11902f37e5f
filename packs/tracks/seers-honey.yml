id: tracks-seers-honey
name: Seer's Honey
ruleset: tracks
class: hallucinogen
genre: fantasy
img: modules/comedown/icons/honey-jar.svg
price: 120
description: Dark honey from hives kept in barrows. Old lore rises unbidden, along with things that were never true.
onset: 10 minutes
duration: 1d4 hours
benefit:
  modifiers:
    - stat: intChecks
      value: 4
onsetFeeling: Sweetness hums on your tongue.
highFeeling: You remember things you never learned.
withdrawalFeeling: Something is on the tip of your tongue.
rules:
  dc: 13
  addictionDc: 14
  poisonTracks:
    - wis
  addiction:
    - mental
  save: will
