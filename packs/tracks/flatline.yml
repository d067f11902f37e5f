id: tracks-flatline
name: Flatline
ruleset: tracks
class: sedative
genre: modern
img: modules/comedown/icons/pill.svg
price: 45
description: A marksman's tablet that stills the pulse, the hands and every trace of warmth in the voice.
onset: 5 minutes
duration: 1 hour
benefit:
  modifiers:
    - stat: rangedAttacks
      value: 2
    - stat: saves
      value: 2
      against: fear
onsetFeeling: Your pulse begins to space itself out.
highFeeling: You feel nothing, very precisely.
withdrawalFeeling: Every feeling comes too loud.
rules:
  dc: 13
  addictionDc: 12
  poisonTracks:
    - cha
  addiction:
    - mental
