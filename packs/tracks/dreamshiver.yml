id: tracks-dreamshiver
name: Dreamshiver
ruleset: tracks
class: hallucinogen
genre: science-fiction
img: modules/comedown/icons/dream-catcher.svg
price: 2500
description: A gamble in a vial. One user drops into hours of glittering dreams, and the next forgets how to be afraid.
outcomes:
  - name: Dreaming
    duration: 1d4 hours
    effect:
      conditions:
        - unconscious
  - name: Fearless
    duration: 1d20 minutes
    effect:
      modifiers:
        - stat: saves
          value: 8
          against: fear
highFeeling: You feel a glittering shiver pass through you.
withdrawalFeeling: Your dreams are grey, and days greyer.
rules:
  dc: 18
  addictionDc: 18
  poisonTracks:
    - con
  addiction:
    - physical
    - mental
