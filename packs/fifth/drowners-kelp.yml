id: fifth-drowners-kelp
name: Drowner's Kelp
ruleset: fifth
class: relaxant
genre: fantasy
img: modules/comedown/icons/algae.svg
price: 35
description: Pearl divers chew it and move through water like seals. The old ones can hardly be coaxed ashore.
onset: 1 minute
duration: 1 hour
benefit:
  modifiers:
    - stat: speed.swim
      atLeast: 30
    - stat: fortitude
      value: 2
      against: drowning
crash:
  modifiers:
    - stat: speed
      value: -5
crashDuration: 1 hour
onsetFeeling: Brine fills the back of your throat.
highFeeling: You feel the water welcome you.
crashFeeling: The air feels thin and sharp.
withdrawalFeeling: You hear the tide wherever you are.
rules:
  dc: 11
